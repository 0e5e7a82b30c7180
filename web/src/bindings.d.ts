/** A module's bindings hold one instance, so the worker needs a second copy of them for its second engine. */
declare module "#bindings/engine.js?again" {
  export * from "#bindings/engine.js";
}
