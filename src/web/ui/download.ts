/** Saves a file to the visitor's downloads. */
export function download(fileName: string, content: BlobPart, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  // The address stays valid until the page goes: a Save dialog can be open for any length of time.
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
}
