// What JupyterLab asks of a prebuilt extension. This one shares no library, so it needs no bundler.
{
  const code = new URL("lesson.js", document.currentScript.src);
  (window._JUPYTERLAB ??= {}).wordgames = {
    init() {},
    async get() {
      const { plugin } = await import(code);
      return () => ({ __esModule: true, default: [plugin] });
    },
  };
}
