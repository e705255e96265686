// The functions that a compiled solution imports from its sandbox, beside WASI.

export const HOOKS = [
  // Otherwise an abort is the same trap as a missing `return`.
  "__wrap_abort",
  // Otherwise a full heap gives a null pointer, through which WebAssembly reads and writes without complaint.
  "__wrap_sbrk",
  "__ubsan_handle_type_mismatch_v1_abort",
  "__ubsan_handle_out_of_bounds_abort",
  "__ubsan_handle_divrem_overflow_abort",
  "__ubsan_handle_missing_return",
] as const;

export type Hooks = Record<(typeof HOOKS)[number], (...words: number[]) => number>;

/**
 * The sanitizer's run-time library is not built for WebAssembly. These handlers read the records that
 * compiler-rt's `ubsan_handlers.h` defines, and report in its format.
 */
export function sanitizer(
  memory: () => WebAssembly.Memory,
  report: (message: string) => never,
  onNull: (isAccess: boolean) => never,
): Omit<Hooks, `__wrap_${string}`> {
  const word = (address: number): number => new DataView(memory().buffer).getUint32(address, true);
  const text = (address: number): string => {
    const bytes = new Uint8Array(memory().buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  // Each record begins with the file, the line and the column.
  const at = (record: number, message: string): never =>
    report(`${text(word(record))}:${word(record + 4)}:${word(record + 8)}: runtime error: ${message}`);
  return {
    // After the type come a byte of alignment and one of kind: 0 is a load and 1 a store. The rest only take an address.
    __ubsan_handle_type_mismatch_v1_abort: (record) => onNull(((word(record + 16) >> 8) & 0xff) <= 1),
    __ubsan_handle_out_of_bounds_abort(record, handle) {
      // A type is two bytes of kind, two of width and sign, and its name. Values wider than a pointer are pointed to.
      const [array, indexType] = [word(record + 12), word(record + 16)];
      const bits = 1 << (word(indexType) >>> 17);
      const index = bits > 32 ? word(handle) | 0 : handle;
      return at(record, `index ${index} out of bounds for type ${text(array + 4)}`);
    },
    __ubsan_handle_divrem_overflow_abort: (record) => at(record, "division by zero"),
    __ubsan_handle_missing_return: (record) =>
      at(record, "execution reached the end of a value-returning function without returning a value"),
  };
}
