//! The French Treebank's categories, as the authors' feature files spell them.

/// The coarse category of the FDTB feature files for one of Sequoia's: `S` for `SENT`, `C` for `CC`.
pub fn fdtb_category(category: &str) -> &str {
    match category {
        "SENT" => "S",
        "ADJ" | "ADJWH" => "A",
        "ADVWH" => "ADV",
        "CC" | "CS" => "C",
        "CLO" | "CLR" | "CLS" => "CL",
        "DET" | "DETWH" => "D",
        "NC" | "NPP" => "N",
        "P+D" | "P+PRO" => "P",
        "PROREL" | "PROWH" => "PRO",
        "VIMP" | "VINF" | "VPP" | "VPR" | "VS" => "V",
        other => other,
    }
}
