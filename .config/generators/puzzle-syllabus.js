// What each puzzle of the collection is to be, in order. The columns are par, the board's side,
// `line`, the ideas needed with the main one first, and a word for each colour. That word gives
// the runs that the board is built from: `4+5` vanish one after the other, and `4x5` cross.
const TABLE = `
  1 5 5 line              5
  1 5 3 long              4
  1 5 3 cross             3x3
  2 5 5 line              5 5
  2 5 4 order             4 4
  2 5 4 path              4 4
  2 6 4 long              6
  2 5 4 cross             4x4
  2 5 3 order             3 3
  2 6 5 path              5 5
  3 5 5 twice             5 5
  3 6 4 order             4 4 4
  3 5 3 cross             3x3 3
  3 6 4 long              5 6
  3 5 4 path              4 4 4
  3 7 5 cross             5x5 5
  3 5 4 twice             4 5
  3 6 5 order             5 5 5
  3 7 4 long              7 4
  3 6 4 path              4+4 4
  3 5 4 cross,order       4x4 4
  3 6 5 twice             5 5
  3 5 3 long,order        4 5 3
  4 6 4 path              4 4 4
  4 5 3 order             3 3 3
  4 7 4 cross             4x4 4x4
  4 5 4 twice             4 4 4
  4 7 5 long              6 7
  4 5 4 path,order        4 4 4
  4 6 4 cross,long        4x5 4
  4 7 5 order             5 5 5
  4 6 4 twice,long        5 5
  4 5 4 path              4 5 4
  4 6 4 long,order        5 4 6
  4 5 4 cross,path        4x4 4 4
  4 7 4 order             4+4 4 4
  4 6 5 twice,path        5 5 5
  5 5 3 long,path         4 4 5
  5 7 5 cross,order       5x5 5 5
  5 6 4 path,order        4 4 4 4
  5 6 5 twice,cross       5x5 5 5
  5 5 4 order             4 4 4 4
  5 7 4 long,path         6 5 5
  5 6 4 cross             4x4x4 4
  5 5 4 path,twice        4 4 4
  5 7 4 order,long        4 5 4 4
  5 6 5 twice,order       5 5 5 5
  5 5 3 cross,path        3x3 3x3 3
  5 6 5 long,twice        6 6 5
  5 7 5 path,order        5 5 5 5
  5 6 4 order,cross,path  4x4 4 4 4
  6 6 5 twice,order       5 5 5 5
  6 7 4 cross,long,order  4x5 4x4 4
  6 6 4 path,order,long   5 4 5 4
  6 5 4 order,twice       4 4 4 4
  6 7 5 long,order,path   6 7 5 5
  6 5 4 twice,cross,path  4x4 4 4
  6 6 5 path,order        5 5 5 5 5
  6 5 3 order,twice,long  4 3 3 4
  6 7 5 cross,twice,path  5x5 5x5 5
`;

/** The first puzzles teach, so they need no idea but their own. */
const LESSONS = 10;
/** For each third of the collection, the most chance that greedy play may have of making par. */
const GREEDY_CHANCES = [1, 0.1, 0];

export const SYLLABUS = TABLE.trim()
  .split('\n')
  .map((row, index, rows) => {
    const [par, side, line, ideas, ...colors] = row.trim().split(/ +/);
    return {
      par: Number(par),
      side: Number(side),
      line: Number(line),
      ideas: ideas.split(','),
      colors,
      isLesson: index < LESSONS,
      greedyChance: GREEDY_CHANCES[Math.floor((index * GREEDY_CHANCES.length) / rows.length)],
    };
  });
