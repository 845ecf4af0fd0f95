/**
 * Whether a parsed URL's `hostname` is certain to be this machine, so that plain HTTP to it crosses no network. The parser
 * has brought every spelling of an address, such as `0x7f.1`, to one form. A check that refuses must be wider than this.
 */
export function isLoopback(hostname: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}
