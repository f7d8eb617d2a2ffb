/** The key of the message to show. Plain http and most frames have no clipboard. */
export type Copied = 'copied' | 'copyByHand';

export async function copyText(text: string): Promise<Copied> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'copyByHand';
  }
}

/** Offers the device's share sheet, and copies where there is none or it is barred, as in a frame. */
export async function shareOrCopy(
  kind: 'text' | 'url',
  content: string,
): Promise<Copied | undefined> {
  try {
    return void (await navigator.share({ [kind]: content }));
  } catch (error) {
    return Object(error).name === 'AbortError' ? undefined : copyText(content);
  }
}
