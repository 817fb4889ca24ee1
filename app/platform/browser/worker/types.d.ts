declare const version: string;
/** Each file's address, from the worker's own, and its checksum in the form of Subresource Integrity. */
declare const files: Record<string, string>;
