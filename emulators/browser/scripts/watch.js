// Reports what is done on a page. It runs in a world of its own, which the page's scripts cannot see.
(() => {
  const SECRET = /^(cc-number|cc-csc|one-time-code|current-password|new-password)$/;

  const xpath = (element) => {
    const steps = [];
    for (let node = element; node?.nodeType === Node.ELEMENT_NODE; node = node.parentNode) {
      const alike = [...(node.parentNode?.children ?? [])].filter((each) => each.tagName === node.tagName);
      steps.unshift(`${node.localName}[${alike.indexOf(node) + 1}]`);
    }
    return `/${steps.join("/")}`;
  };

  const describe = (element) => ({
    tagName: element.tagName,
    id: element.getAttribute("id") ?? "",
    className: element.getAttribute("class") ?? "",
    textContent: element.textContent.trim().replace(/\s+/g, " ").slice(0, 100),
    label: (element.getAttribute("aria-label") ?? element.labels?.[0]?.innerText ?? "").trim().slice(0, 100),
    xpath: xpath(element),
  });

  const report = (action) => globalThis.clawReport(JSON.stringify({ url: location.href, ...action }));

  for (const type of ["click", "keydown", "keyup", "input", "scroll", "change", "submit", "drop"]) {
    const listener = (event) => {
      const [origin] = event.composedPath();
      const element = origin instanceof Element ? origin : document.documentElement;
      const action = { type, target: describe(element) };
      if (event instanceof MouseEvent) Object.assign(action, { x: event.clientX, y: event.clientY });
      if (event instanceof KeyboardEvent) action.key = event.key;
      if (type === "scroll") Object.assign(action, { scrollX, scrollY });
      if (type === "input" || type === "change") action.value = String(element.value ?? element.textContent).slice(0, 200);
      if (element.type === "password" || SECRET.test(element.autocomplete)) action.hidden = true;
      report(action);
    };
    addEventListener(type, listener, { capture: true, passive: true });
  }
  if (window === top) addEventListener("load", () => report({ type: "pageLoad", title: document.title }));
})();
