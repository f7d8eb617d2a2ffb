/** Resolves to the message to show. Plain http and most frames have no clipboard. */
export async function copyText(text: string): Promise<'copied' | 'copyByHand'> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'copyByHand';
  }
}
