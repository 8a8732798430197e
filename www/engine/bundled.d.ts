interface ImportMeta {
  /** True in dist/ and in the npm package, and undefined in a checkout. */
  bundled?: true;
}
