// Stands in for markdown-it in the bundle, and loads it only for a Markdown file.
export default function MarkdownIt(...settings) {
  return require('./markdown-it.cjs')(...settings);
}
