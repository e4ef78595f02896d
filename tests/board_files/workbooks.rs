//! A workbook is read as it looks. `.ci/spreadsheets` checks files that LibreOffice has saved.

use crate::{
    convert, remarks, sample,
    sheets::notes,
    writing::{archive, ods, repeated, rows, xlsx, xlsx_parts},
};

/// From the name and the XML of a part to new ones.
type Change = fn(&str, &str) -> (String, String);

fn refusal(file: Vec<u8>) -> String {
    convert(file, &[]).unwrap_err()
}

/// A question on square 4, in a cell with these attributes and content. Style 1 has `format`.
fn question(attributes: &str, content: &str, format: &str) -> Vec<u8> {
    let sheet = rows(&format!("square,question\n4,<c {attributes}>{content}</c>"));
    let styles = format!(
        r#"<numFmts><numFmt numFmtId="170" formatCode='{format}'/></numFmts>
        <cellXfs><xf/><xf numFmtId="170"/><xf numFmtId="14"/><xf numFmtId="7"/></cellXfs>"#
    );
    archive(xlsx_parts(&[("One", sheet)], &styles, ""))
}

fn in_script(before: &str, script: &str, text: &str) -> Vec<u8> {
    let run = format!(r#"<r><rPr><b/><vertAlign val="{script}"/></rPr><t>{text}</t></r>"#);
    question(r#"t="inlineStr""#, &format!("<is><r><t>{before}</t></r>{run}</is>"), "")
}

#[test]
fn a_workbook_reads_as_its_csv_would() {
    let sheet = rows("Spring term 2027\n\nTo,From\n14,\"4\"\n\n6.0,16");
    assert_eq!(convert(xlsx(&[("One", sheet)]), &[]), sample(100, 10));
    assert_eq!(convert(xlsx(&[("One", rows("4,14\n16,6"))]), &[]), sample(100, 10));

    let padded = [
        repeated(1, &[(1, "from"), (1, "to"), (16_000, "")]),
        repeated(3, &[(16_002, "")]),
        repeated(1, &[(1, "4"), (1, "14")]),
        repeated(1, &[(1, "16"), (1, "6")]),
        repeated(1_000_000, &[(16_002, "")]),
    ];
    assert_eq!(convert(ods(&padded.concat()), &[]), sample(100, 10));
}

#[test]
fn a_workbooks_parts_are_found_by_their_links() {
    let parts = xlsx_parts(&[("One", rows("from,to\n4,14\n16,6"))], "", "");
    let changes: [Change; 4] = [
        |name, xml| (name.replace('/', "\\"), xml.into()),
        |name, xml| (name.replace("xl/", ""), xml.replace("xl/", "")),
        |name, xml| (name.to_uppercase(), xml.replace("worksheets/", "/xl/worksheets/")),
        |name, xml| (name.into(), xml.replace("worksheets/", "../xl/./worksheets/")),
    ];
    for change in changes {
        let parts = parts.iter().map(|(name, xml)| change(name, xml));
        assert_eq!(convert(archive(parts.collect()), &[]), sample(100, 10));
    }
    let document = archive(vec![("word/document.xml".into(), String::new())]);
    assert!(refusal(document).contains("not an .xlsx or .ods workbook"));
    assert!(refusal(xlsx(&[("One", "<sheetData>".into())])).contains("damaged"));
    assert!(refusal(question(r#"s="1""#, "<v>1</v>", "]General")).contains("damaged"));
}

#[test]
fn sheets_that_complete_each_other_make_one_board() {
    let book = xlsx(&[
        ("Marks", rows("7,9\n8,3")),
        ("Ladders", rows("4,14")),
        ("Snakes", rows("head,tail\n16,6")),
        ("Quiz", rows("Square,Question\n4,Why?")),
        ("Key", rows("Square,Text\n5,Because")),
        ("Teacher", rows("Square,Answer\n4,12")),
        ("Empty", String::new()),
    ]);
    assert_eq!(convert(&book, &[]).unwrap()["jumps"], sample(100, 10).unwrap()["jumps"]);
    assert_eq!(notes(&book), [(4, "Why?".into(), true)]);
    assert!(remarks(&book, &[]).contains(r#"were left out: "Marks", "Key", "Teacher"."#));
}

#[test]
fn one_of_several_boards_must_be_chosen() {
    let sheets = [("Draft", rows("from,to\n5,9\n4,oops")), ("Game", rows("from,to\n4,14\n16,6"))];
    let two = xlsx(&sheets);
    assert!(refusal(two.clone()).contains(r#"could be the board: "Draft", "Game". Set --sheet"#));
    assert_eq!(convert(&two, &["--sheet", "game"]), sample(100, 10));
    assert!(convert(&two, &["--sheet", "Draft"]).unwrap_err().contains(r#"Sheet "Draft", row 3"#));
    assert!(
        convert(&two, &["--sheet", "Other"]).unwrap_err().contains(r#"these: "Draft", "Game""#)
    );

    let hide =
        |(name, xml): (_, String)| (name, xml.replace(r#""Draft""#, r#""Draft" state="hidden""#));
    let hidden = archive(xlsx_parts(&sheets, "", "").into_iter().map(hide).collect());
    assert_eq!(convert(hidden, &[]), sample(100, 10));
}

#[test]
fn what_is_hidden_is_left_out_with_a_remark() {
    let data = rows("Square,To,Notes\n4,14,56\n9,2\n16,6,Lima");
    for (row, column) in [(r#"hidden="1""#, r#"hidden="true""#), (r#"ht="0""#, r#"width="0""#)] {
        let data = data.replace(r#"<row r="3""#, &format!(r#"<row r="3" {row}"#));
        let book =
            xlsx(&[("One", format!(r#"<cols><col min="4" max="16384" {column}/></cols>{data}"#))]);
        assert_eq!(convert(&book, &[]), sample(100, 10));
        let said = remarks(&book, &[]);
        assert!(said.contains(r#"hidden rows of the sheet "One" were left out: 3."#), "{said}");
        assert!(said.contains(r#"hidden columns of the sheet "One" were left out: D."#), "{said}");
    }
    for (kind, value, format) in [("str", "secret", ";;;"), ("n", "0", "0;-0;;@")] {
        let blanked = question(&format!(r#"s="1" t="{kind}""#), &format!("<v>{value}</v>"), format);
        assert_eq!(convert(blanked, &["--squares", "9"]).unwrap().get("notes"), None);
    }
}

#[test]
fn a_merged_cell_counts_in_each_of_its_rows() {
    let merged = |data: &str, areas: &[&str]| {
        let areas: String = areas.iter().map(|it| format!(r#"<mergeCell ref="{it}"/>"#)).collect();
        xlsx(&[("One", format!("{}<mergeCells>{areas}</mergeCells>", rows(data)))])
    };
    let kinds =
        merged("Quiz\nSquare,Kind,Text\n4,question,A\n5,,B\n6,shield,C", &["B1:D1", "C3:C5"]);
    assert_eq!(notes(kinds), [(4, "A".into(), true), (5, "B".into(), true), (6, "C".into(), true)]);

    let choices = merged("Square,Question,Choices\n4,Which?,red\n,,blue", &["B2:B3", "C2:C3"]);
    assert_eq!(notes(choices), [(4, "Which?".into(), true)]);

    let groups = "Square,Ladder,,Snake\n,To,Text,To\n4,14\n16,,,6";
    assert_eq!(convert(merged(groups, &["B1:B2", "C1:D1"]), &[]), sample(100, 10));
}

#[test]
fn a_cell_reads_as_it_is_shown() {
    let number = |value: &str, format| question(r#"s="1""#, &format!("<v>{value}</v>"), format);
    let text = |xml: &str| question(r#"t="inlineStr""#, &format!("<is>{xml}</is>"), "");
    let cases = [
        (number("0.125", "0.0%"), "12.5%"),
        (number("1.6666666666666667", "[$-809]# ??/??"), "1 2/3"),
        (number("4.5", "[$€-407]0.00"), "€4.50"),
        (number("12000", r#"#,##0 "km""#), "12,000 km"),
        (number("0.30000000000000004", "General"), "0.3"),
        (in_script("10", "superscript", "-3"), "10⁻³"),
        (in_script("CO", "subscript", "2"), "CO₂"),
        (text("<t>東京</t><rPh><t>トウキョウ</t></rPh>"), "東京"),
        (text("<t>a &lt; b_x000D_&#10;_x005F_x0041_ n_x</t>"), "a < b\n_x0041_ n_x"),
    ];
    for (file, shown) in cases {
        assert_eq!(notes(file), [(4, shown.into(), true)]);
    }
}

#[test]
fn a_cell_that_cannot_be_read_as_meant_is_refused_by_its_name() {
    let cases = [
        (question(r#"s="2""#, "<v>46024</v>", ""), "made a date or a time of cell C2"),
        (question(r#"s="1""#, "<v>0.5</v>", "h:mm"), "made a date or a time of cell C2"),
        (question(r#"s="1""#, "<v>1.5</v>", r#"# ?/? "kg""#), "the number format of cell C2"),
        (question(r#"s="3""#, "<v>2.5</v>", ""), "the number format of cell C2"),
        (question("", "<f>A1</f><v/>", ""), "the formula in cell C2 has no result"),
        (question(r#"t="e""#, "<v>#REF!</v>", ""), "cell C2 shows the error"),
        (in_script("2", "superscript", "Q"), "cell C2 has a superscript"),
    ];
    for (file, expected) in cases {
        let message = refusal(file);
        assert!(message.contains("Row 2: ") && message.contains(expected), "{message}");
    }
    let error = r#"<c t="e"><v>#N/A</v></c>"#;
    let unused = rows(&format!("Square,Question,Note,Answer\n4,Why?,{error},{error}"));
    assert_eq!(notes(xlsx(&[("One", unused)])), [(4, "Why?".into(), true)]);
}
