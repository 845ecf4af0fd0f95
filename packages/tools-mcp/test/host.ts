/** A host whose `fetch` is the given function, so nothing here reaches a network. */
export function testHost(settings = {}, fetch = () => Promise.reject(new Error("no request was expected"))) {
  return {
    fetch,
    now: () => 0,
    setting: (name) => settings[name],
    hasSecret: (name) => name in settings,
    requireSecret: (name) => settings[name],
    reportToken() {},
  };
}

/** Masking is tested with the real redactor, through the Worker. */
export const noMasking = { redactDeep: (value) => value, redactStrings: (value) => value };
