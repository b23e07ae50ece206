declare module 'oled-font-5x7' {
  /** Five bytes for each character of `lookup`: its columns, with the top row in the lowest bit. */
  const font: { readonly fontData: readonly number[]; readonly lookup: readonly string[] };
  export default font;
}
