// Installs the page's service worker, and moves to a new deployment when the page says it is safe.

/** Long enough that caching does not compete with what the first board needs. */
const QUIET_MS = 4000;

let registration: ServiceWorkerRegistration | undefined;
/** A newer deployment is cached whole, and a reload would open it. */
let outdated = false;

export function keepOffline(): void {
  // Plain http and in-app browsers have no service workers, and sandboxed frames throw on asking.
  try {
    const workers = navigator.serviceWorker;
    const script = new URL("sw.js", location.href).href;
    // The game's worker also covers the pages in its sub-folders, until they have their own.
    const isControlled = (): boolean => workers.controller?.scriptURL === script;
    let controlled = isControlled();
    if (controlled) workers.controller?.postMessage("tidy");
    workers.addEventListener("controllerchange", () => {
      outdated ||= controlled;
      controlled = isControlled();
    });
    const register = async (): Promise<void> => {
      registration = await workers.register(script);
      await registration.update();
    };
    const check = (): void => void register().catch(() => undefined);
    setTimeout(check, controlled ? 0 : QUIET_MS);
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) check();
    });
  } catch {
    return;
  }
}

/** Call when a reload would lose nothing. With no deployment ready, looks for one for the next such moment. */
export function applyUpdate(): void {
  if (outdated) location.reload();
  else registration?.update().catch(() => undefined);
}
