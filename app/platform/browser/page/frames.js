/** Resolves once the browser has made its next frame. */
export const nextFrame = () => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
