export interface Summary {
  mean: number;
  /** The standard error of the mean; 0 for a single game. */
  error: number;
}

export function summarize(scores: number[]): Summary {
  const { length } = scores;
  const mean = scores.reduce((sum, score) => sum + score, 0) / length;
  const squares = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0);
  return { mean, error: length > 1 ? Math.sqrt(squares / (length - 1) / length) : 0 };
}

export function meanAndError({ mean, error }: Summary, language: string): string {
  const digits = mean < 250 ? 1 : 0;
  const { format } = new Intl.NumberFormat(language, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return `${format(mean)} ± ${format(error)}`;
}
