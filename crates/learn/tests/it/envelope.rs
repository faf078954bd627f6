use jonction_learn::{Binary, Envelope, EnvelopeError};
use proptest::prelude::*;

const FILE: Envelope = Envelope::new(b"TEST", 3);

fn saved() -> (Binary, Vec<u8>) {
    let model = Binary {
        weights: vec![0.5, -2.0, 1e-9],
        bias: 0.25,
    };
    let bytes = FILE.save(&model).unwrap();
    (model, bytes)
}

#[test]
fn byte_fields_are_borrowed() {
    let bytes = FILE.save(&(7u32, &[200u8; 300][..])).unwrap();
    let (number, table): (u32, &[u8]) = FILE.load_trusted(&bytes).unwrap();
    assert_eq!((number, table), (7, &[200; 300][..]));
    assert!(bytes.as_ptr_range().contains(&table.as_ptr()));
}

#[test]
fn each_fault_has_its_error() {
    let (model, mut bytes) = saved();
    let load = |bytes: &[u8]| FILE.load::<Binary>(bytes);
    assert_eq!(load(&bytes), Ok(model));
    assert_eq!(load(b"%PDF-1.7"), Err(EnvelopeError::Foreign));
    for length in 4..bytes.len() {
        assert_eq!(load(&bytes[..length]), Err(EnvelopeError::Truncated));
    }
    assert_eq!(FILE.length(&bytes[..20]), Ok(bytes.len()));
    assert_eq!(FILE.length(b"%PDF-1.7"), Err(EnvelopeError::Foreign));
    let newer = Envelope::new(b"TEST", 4);
    assert_eq!(
        newer.load::<Binary>(&bytes),
        Err(EnvelopeError::Version {
            found: 3,
            expected: 4
        })
    );
    *bytes.last_mut().unwrap() ^= 1;
    assert_eq!(load(&bytes), Err(EnvelopeError::Damaged));
}

#[test]
fn a_huge_length_is_refused_before_it_is_allocated() {
    let bytes = FILE.save(&(1u64 << 50)).unwrap();
    assert!(matches!(
        FILE.load::<String>(&bytes),
        Err(EnvelopeError::Invalid(_))
    ));
    assert!(matches!(
        FILE.load::<Vec<f64>>(&bytes),
        Err(EnvelopeError::Invalid(_))
    ));
}

proptest! {
    #![proptest_config(crate::seeded_cases())]

    #[test]
    fn any_changed_byte_is_noticed(place: prop::sample::Index, change in 1..=255u8) {
        let (_, mut bytes) = saved();
        *place.get_mut(&mut bytes) ^= change;
        prop_assert!(FILE.load::<Binary>(&bytes).is_err());
    }
}
