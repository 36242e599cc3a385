// Preact's ES modules need an import map, which is an inline script and so barred by the content
// security policy. index.html loads its plain scripts instead.
import htm from "./lib/htm/htm.module.js";

export const { h, render } = globalThis.preact;
export const { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } = globalThis.preactHooks;

/** Markup whose interpolated values are always text or attribute values, never parsed. */
export const html = htm.bind(h);
