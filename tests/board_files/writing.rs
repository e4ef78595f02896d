//! Workbooks, built from the least XML that makes one.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

pub type Parts = Vec<(String, String)>;

pub fn archive(parts: Parts) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        writer.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        writer.write_all(content.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Each sheet is a name and its XML.
pub fn xlsx(sheets: &[(&str, String)]) -> Vec<u8> {
    archive(xlsx_parts(sheets, "", ""))
}

pub fn xlsx_parts(sheets: &[(&str, String)], styles: &str, strings: &str) -> Parts {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: &str, kind: &str, to: &str| {
        format!(r#"<Relationship Id="{id}" Type="{KINDS}/{kind}" Target="{to}"/>"#)
    };
    let mut links = link("a", "styles", "styles.xml") + &link("b", "sharedStrings", "strings.xml");
    let (mut tabs, mut parts) = (String::new(), Vec::new());
    for (id, (name, sheet)) in (1..).zip(sheets) {
        tabs += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &link(&format!("r{id}"), "worksheet", &format!("worksheets/{id}.xml"));
        parts.push((format!("xl/worksheets/{id}.xml"), format!("<worksheet>{sheet}</worksheet>")));
    }
    let root = link("r", "officeDocument", "xl/workbook.xml");
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{tabs}</sheets></workbook>")),
        ("xl/styles.xml".into(), format!("<styleSheet>{styles}</styleSheet>")),
        ("xl/strings.xml".into(), format!("<sst>{strings}</sst>")),
    ]);
    parts
}

/// Cells are apart by commas and begin in column B. One in quotation marks is stored as text, and
/// one that begins with `<` is a cell's own XML.
pub fn rows(text: &str) -> String {
    let cell = |line: usize, (column, value): (char, &str)| match value.parse::<f64>() {
        Ok(_) => format!(r#"<c r="{column}{line}"><v>{value}</v></c>"#),
        Err(_) if value.starts_with('<') => value.to_owned(),
        Err(_) => {
            let text = value.trim_matches('"');
            format!(r#"<c r="{column}{line}" t="inlineStr"><is><t>{text}</t></is></c>"#)
        }
    };
    let row = |(line, row): (usize, &str)| {
        let cells: String = ('B'..).zip(row.split(',')).map(|it| cell(line, it)).collect();
        format!(r#"<row r="{line}">{cells}</row>"#)
    };
    format!("<sheetData>{}</sheetData>", (1..).zip(text.lines()).map(row).collect::<String>())
}

/// One sheet, with `table` as its XML.
pub fn ods(table: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet><table:table>{table}\
         </table:table></office:spreadsheet></office:body></office:document-content>"
    );
    archive(vec![("content.xml".into(), content)])
}

/// A row of an `.ods` file and how often it is repeated, with how often each of its cells is.
pub fn repeated(copies: u32, cells: &[(u32, &str)]) -> String {
    let cells = cells.iter().map(|(copies, text)| {
        format!(
            r#"<table:table-cell table:number-columns-repeated="{copies}"><text:p>{text}</text:p></table:table-cell>"#
        )
    });
    let cells: String = cells.collect();
    format!(r#"<table:table-row table:number-rows-repeated="{copies}">{cells}</table:table-row>"#)
}
