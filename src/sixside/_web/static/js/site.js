// Where these pages are. Sixside's own server has them at its root. A published site has them anywhere, and has no server.

/** A published site changes these before it draws anything. */
export const site = {
  published: false,
  fetch: (...given) => fetch(...given),
  /** Where a link to one of the server's addresses leads. */
  address: (path) => path,
  go: (path) => location.assign(path),
  /** Which page this is, for what it keeps through a reload. */
  page: () => location.pathname,
  /** A sentence about how safe games are, and a banner for when they are not. */
  storage: () => "Every move is saved.",
  notice: () => null,
};

export const asset = (path) => new URL(`../../${path}`, import.meta.url).href;
