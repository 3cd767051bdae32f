import { request } from "node:http";

/** `fetch` will not send a Host of the caller's choosing. */
export function statusOf(url, method, headers) {
  return new Promise((resolve, reject) => {
    request(url, { method, headers }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}
