// For the tests of pictures: embeds that between them have every look.
export function samplesOf(records) {
  const record = (name) => records.find((each) => each.name === name).record;
  const sea = (values) => ({ tag: 'sea-battle', values });
  const lines = (values) => ({ tag: 'lines-board', values });
  const tanks = (values) => ({ tag: 'tank-arena', values });
  const field =
    '........../.o..----../....-##-../..x.----../..x......o/........../.SSS...o../........../..o.....S./..........';
  const balls =
    '111..2.../...3...../.4..5..6./........./..7.8..9./....2..../.3..2..../....2...5/6........';
  return {
    'sea-diagram': sea({
      diagram: field,
      marks: 'C3=a, C6=b green, E7:G9=(A ship fits in here) blue, J1-H6 yellow',
    }),
    'sea-heat': sea({
      diagram: field.replaceAll('S', '.'),
      heat: 'on',
      marks: 'В6',
      lang: 'ru',
      theme: 'dark',
    }),
    'sea-exercise': sea({
      diagram: '..x../.o.../...../...../.....',
      fleet: '3 2',
      answer: 'B1, D1',
    }),
    'sea-replay': sea({ replay: record('sea-battle russian'), at: '60', marks: 'G9=next green' }),
    'sea-side': sea({
      replay: record('sea-battle classic'),
      at: '40',
      side: 'second',
      theme: 'dark',
      lang: 'ru',
    }),
    'sea-solo': sea({ replay: record('sea-battle solo'), at: '25' }),
    'lines-diagram': lines({
      diagram: balls,
      marks:
        'F1-E9 green, A1:C1, H3=(This label is so long that it must go on to another line) blue',
    }),
    'lines-exercise': lines({
      diagram: '111../...2./...2./...21/2....',
      line: '4',
      answer: 'E4-D1',
      theme: 'dark',
    }),
    'lines-replay': lines({ replay: record('lines-board classic'), at: '20', marks: 'A1-C3=1' }),
    'tanks-diagram': tanks({
      diagram: 'E...E..../.##.@@.%%/.##....%%/~~..__.../.1.###.2./...#B#...',
      marks: 'B5-B4 yellow, E6=base',
    }),
    'tanks-campaign': tanks({ replay: record('tank-arena campaign'), at: '700' }),
    'tanks-arena': tanks({ replay: record('tank-arena arena'), at: '600', theme: 'dark' }),
    'tanks-own-map': tanks({ replay: record('tank-arena own map'), at: '200' }),
  };
}
