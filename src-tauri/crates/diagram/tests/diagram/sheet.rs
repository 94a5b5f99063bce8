use dipan_diagram::{Paper, Sheet};

#[test]
fn an_empty_sheet_is_one_page_of_its_paper() {
    for (paper, size) in [(Paper::A4, "[0 0 595.276 841.89]"), (Paper::Letter, "[0 0 612 792]")] {
        let pdf = Sheet::new("", paper).to_pdf().unwrap();
        let pdf = String::from_utf8_lossy(&pdf);
        assert!(pdf.starts_with("%PDF-") && pdf.contains("/Count 1"));
        assert!(pdf.contains(&format!("/MediaBox {size}")));
    }
}
