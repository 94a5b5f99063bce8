use dipan_diagram::{Paper, PdfError, Sheet};

#[test]
fn an_empty_sheet_is_one_page_of_its_paper() {
    for (paper, size) in [(Paper::A4, "[0 0 595.276 841.89]"), (Paper::Letter, "[0 0 612 792]")] {
        let pdf = Sheet::new("", paper).to_pdf().unwrap();
        let pdf = String::from_utf8_lossy(&pdf);
        assert!(pdf.starts_with("%PDF-") && pdf.contains("/Count 1"));
        assert!(pdf.contains(&format!("/MediaBox {size}")));
    }
}

#[test]
fn a_letter_that_no_font_has_is_named() {
    // The last hieroglyph of Unicode 16, which only fonts for scholars have.
    let letter = '\u{143fa}';
    let mut sheet = Sheet::new("", Paper::A4);
    sheet.paragraph(&format!("Black {letter}"));
    let error = sheet.to_pdf().unwrap_err();
    assert_eq!(error, PdfError::NoFont { letter });
    assert!(error.to_string().ends_with("\u{143fa} (U+143FA)"));
}
