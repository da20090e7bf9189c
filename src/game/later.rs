/// The [`Effect::Fetch`](super::Effect::Fetch) that asks for the code the first move does not need.
pub const LATER: &str = "later";

/// Proof that the rest of the program has been loaded, which only the library can give.
///
/// The build moves whatever is reachable only through [`Later::run`] into a second wasm file
/// (`scripts/site/split.js`), so menus, links and the store cost the first move nothing.
#[derive(Clone, Copy, Debug)]
pub struct Later(pub(super) ());

impl Later {
    #[inline(never)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
