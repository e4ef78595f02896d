//! Small workbooks that stand for a great deal.

use crate::{
    convert, sample,
    writing::{archive, ods, repeated, rows, xlsx, xlsx_parts},
};

#[test]
fn whatever_multiplies_a_files_size_meets_the_limit() {
    let one = |sheet: String| xlsx(&[("One", sheet)]);
    let in_row = |cells: &str| format!("<sheetData><row>{cells}</row></sheetData>");
    let far: String = (1..100).map(|row| format!(r#"<c r="XFD{row}"><v>1</v></c>"#)).collect();
    let long = "a".repeat(1 << 20);
    let references = [("One", in_row(&r#"<c t="s"><v>0</v></c>"#.repeat(100)))];
    let merges = r#"<mergeCell ref="A1:XFD9"/>"#.repeat(1_000);
    let hidden = r#"<col min="1" max="4000000000" hidden="1"/>"#;
    let mut same_sheet = xlsx_parts(&[("One", " ".repeat(1 << 20))], "", "");
    for (_, xml) in &mut same_sheet {
        *xml = xml
            .replace("<sheets>", &format!("<sheets>{}", r#"<sheet name="A" id="r1"/>"#.repeat(40)));
    }
    let files = [
        ("compression", one(" ".repeat(33 << 20))),
        ("tags", one("<a/>".repeat(1_500_000))),
        ("gaps", one(in_row(&far))),
        ("a string", archive(xlsx_parts(&references, "", &format!("<si><t>{long}</t></si>")))),
        ("merges", one(format!("{}<mergeCells>{merges}</mergeCells>", rows("1\n2\n3")))),
        ("columns", one(format!("<cols>{hidden}</cols>"))),
        ("a sheet", archive(same_sheet)),
        ("cells", ods(&repeated(1_000_000, &[(16_000, "1")]))),
        ("text", ods(&repeated(10, &[(10, &long)]))),
        ("spaces", ods(&repeated(1, &[(1, r#"<text:s text:c="4000000000"/>"#)]))),
    ];
    for (multiplier, file) in files {
        let message = convert(file, &[]).unwrap_err();
        assert!(message.contains("the limit of 32 MiB"), "{multiplier}: {message}");
    }
    let nested = "<text:span>".repeat(100_000) + &"</text:span>".repeat(100_000);
    assert!(convert(ods(&repeated(1, &[(1, &nested)])), &[]).unwrap_err().contains("damaged"));
}

#[test]
fn what_shows_nothing_costs_nothing() {
    let empty = repeated(u32::MAX, &[(u32::MAX, ""), (1, "")]).repeat(2_000);
    let jumps = repeated(1, &[(1, "4"), (1, "14")]) + &repeated(1, &[(1, "16"), (1, "6")]);
    assert_eq!(convert(ods(&(jumps + &empty)), &[]), sample(100, 10));

    let styles = format!(
        r#"<numFmts><numFmt numFmtId="200" formatCode="{}"/></numFmts><cellXfs><xf/>{}</cellXfs>"#,
        "0".repeat(1 << 20),
        r#"<xf numFmtId="200"/>"#.repeat(20_000)
    );
    let styled = archive(xlsx_parts(&[("One", rows("4,14\n16,6"))], &styles, ""));
    assert_eq!(convert(styled, &[]), sample(100, 10));
}
