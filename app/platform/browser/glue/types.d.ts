// What Emscripten puts in scope of a library.

declare const Module: Program;
declare const HEAP32: Int32Array;
declare const tellProgram: Program["tell"];
declare function addToLibrary(library: object): void;
declare function stringToNewUTF8(text: string): number;
declare function UTF8ToString(address: number): string;
declare function _free(address: number): void;
declare function _remiHearPage(message: number): number;
