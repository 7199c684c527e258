pdf:
  link: Dieses Dokument als PDF
  contents: Inhalt
  page: "Seite {0} von {1}"
  escapes: "Der Schrift dieses PDFs fehlen einige Zeichen des Textes. Jedes steht als Unicode-Codepunkt nach „U+“ in eckigen Klammern. Die Webseite dieses Dokuments zeigt sie wie geschrieben."
