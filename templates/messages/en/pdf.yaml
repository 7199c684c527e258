pdf:
  link: This document as a PDF
  contents: Contents
  page: "Page {0} of {1}"
  escapes: "The font of this PDF lacks some characters of the text. Each is shown by its Unicode code point, after “U+” in square brackets. The web page of this document has them as written."
