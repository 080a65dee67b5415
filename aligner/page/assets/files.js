// The files that a reviewer downloads.

function download(name, text) {
  const link = html("a", { download: name });
  link.setAttribute("href", URL.createObjectURL(new Blob([text], { type: "application/octet-stream" })));
  link.click();
}

/** As the commands write it: no cell starts a formula. */
function csvFile(rows) {
  const cell = (text) => {
    const guarded = text.replace(/^'*[ \t\r\n]*[=+\-@]/, "'$&");
    return /^\uFEFF|[",;\t\r\n]/.test(text) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
  };
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}
