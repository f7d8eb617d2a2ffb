/** The mean of a sample and its standard error. */
export function summarize(values) {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / (values.length - 1) / values.length) };
}

export function meanAndError(values, digits = 2) {
  const { mean, error } = summarize(values);
  return `${mean.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
