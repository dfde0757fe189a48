//! Tiled's XML, element by element.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::attributes::Attributes;
use super::plain::Plain;
use crate::finding::Finding;
use crate::import::input::clip;
use crate::import::limits::{MAX_ATTRIBUTES, exceeded, fault};
use crate::report::{Failure, Result};

pub fn read(text: &str, file: &mut Plain) -> Result<()> {
    let mut reader = Reader::from_str(text);
    reader.expand_empty_elements(true);
    let mut attempt = || loop {
        match reader.read_event().map_err(broken)? {
            Event::Start(tag) => file.open(&String::from_utf8_lossy(tag.name().0), attributes(&tag)?)?,
            Event::End(_) => file.close()?,
            Event::Text(text) => file.text(&text.unescape().map_err(broken)?)?,
            Event::CData(text) => file.text(&String::from_utf8_lossy(&text))?,
            Event::Eof => return Ok(()),
            _ => {}
        }
    };
    attempt().map_err(|Failure(findings)| {
        let before = text.bytes().take(reader.buffer_position());
        let line = Some(before.filter(|&byte| byte == b'\n').count() as u32 + 1);
        let placed =
            |finding: Finding| if finding.file.is_some() { finding } else { Finding { line, ..finding } };
        Failure(findings.into_iter().map(placed).collect())
    })
}

fn attributes(tag: &BytesStart) -> Result<Attributes> {
    let mut attributes = Attributes::default();
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|error| broken(error.into()))?;
        attributes
            .set(&String::from_utf8_lossy(attribute.key.0), attribute.unescape_value().map_err(broken)?);
        if attributes.0.len() > MAX_ATTRIBUTES {
            return Err(exceeded(MAX_ATTRIBUTES, "attributes in one element"));
        }
    }
    Ok(attributes)
}

fn broken(error: quick_xml::Error) -> Failure {
    fault(format_args!("can't read the XML: {}", clip(&error.to_string())))
}
