/**
 * Notices an edit to a text. The build and the page both use it; plain http has no `crypto.subtle`.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return String(hash);
}
