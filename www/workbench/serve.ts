/** Answers a job with its replies, then `true`; or `false` if the worker broke. */
export async function serve(ready: Promise<unknown>, work: (reply: (message: string) => void) => void): Promise<void> {
  try {
    await ready;
    work((reply) => postMessage(reply));
    postMessage(true);
  } catch {
    postMessage(false);
  }
}
