// Installs the page's service worker, and moves to a new deployment when the page says it is safe.

/** Long enough that caching does not compete with what the first board needs. */
const QUIET_MS = 4000;

let registration: ServiceWorkerRegistration | undefined;
let outdated = false;
let safeToReload = false;

export function keepOffline(): void {
  // Plain http and in-app browsers have no service workers, and sandboxed frames throw on asking.
  try {
    const workers = navigator.serviceWorker;
    let controlled = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      outdated ||= controlled;
      controlled = true;
      if (outdated && safeToReload) location.reload();
    });
    const register = async (): Promise<void> => {
      registration = await workers.register("sw.js");
      await registration.update();
    };
    const check = (): void => void register().catch(() => undefined);
    setTimeout(check, controlled ? 0 : QUIET_MS);
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) check();
    });
    // Once the player acts again, the reload waits for the next safe moment.
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (safeToReload = false), true);
  } catch {
    return;
  }
}

export function applyUpdate(): void {
  safeToReload = true;
  if (outdated) location.reload();
  else registration?.waiting?.postMessage("take-over");
}
