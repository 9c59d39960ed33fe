// Gives a page the world's time in place of the real one.
(ahead) => {
  const Real = Date;
  const now = () => Real.now() + ahead;
  globalThis.Date = new Proxy(Real, {
    construct: (_, given, kind) => Reflect.construct(Real, given.length ? given : [now()], kind),
    apply: () => new Real(now()).toString(),
    get: (_, name) => (name === "now" ? now : Real[name]),
  });
}
