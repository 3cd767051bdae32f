const KEPT_MS = 60_000;

/** A plain link could not send the token. Gives the server's warning about the file, if it has one. */
export async function download(response: Response): Promise<string> {
  const [, name = ""] = /filename\*=UTF-8''([^;]+)/.exec(response.headers.get("content-disposition") ?? "") ?? [];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
  return decodeURIComponent(response.headers.get("x-longhand-warning") ?? "");
}
