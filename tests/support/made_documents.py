"""Small DOCX and PDF files, written part by part."""

import io
import zipfile


def package(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def links(**targets):
    each = (f'<Relationship Id="{k}" Type="x/{k}" Target="{v}"/>' for k, v in targets.items())
    return f"<Relationships>{''.join(each)}</Relationships>"


def docx(body, **parts):
    """Each of the other `parts` is named for its kind."""
    return package(
        {
            "_rels/.rels": links(officeDocument="word/document.xml"),
            "word/_rels/document.xml.rels": links(**{kind: f"{kind}.xml" for kind in parts}),
            **{f"word/{kind}.xml": f"<w:{kind}>{xml}</w:{kind}>" for kind, xml in parts.items()},
            "word/document.xml": f"<w:document><w:body>{body}</w:body></w:document>",
        }
    )


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def pdf(pages):
    """Each page is a list of (left, top, size, text) in Courier, whose letters are 0.6 wide."""
    font = "<</F <</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>>>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for page in pages:
        ink = " ".join(f"BT /F {s} Tf {x} {800 - y} Td ({text}) Tj ET" for x, y, s, text in page)
        place = f"/Parent 2 0 R/MediaBox[0 0 600 800]/Contents {len(objects) + 2} 0 R"
        objects.append(f"<</Type/Page{place}/Resources<</Font{font}>>>>")
        objects.append(f"<</Length {len(ink)}>>stream\n{ink}\nendstream")
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer<</Root 1 0 R/Size {len(objects) + 1}>>\nstartxref\n{len(body)}\n%%EOF\n"
    return (body + table + trailer).encode("cp1252")
