//! What the attributes of functions and parameters say.

use std::sync::LazyLock;

use regex::Regex;

use super::{IrFunction, IrModule};

/// `"name"="value"` or `name(value)`.
static WITH_VALUE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""([\w-]+)"\s*=\s*"([^"]*)"|(\w+)\(([^)]*)\)"#).expect("the pattern is valid"));
static CONVENTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\b(?:cc ?\d+|\w+cc|\w+_pcs|amdgpu_\w+|aarch64_\w+)\b").expect("the pattern is valid")
});

const CPU: &str = "target-cpu";
const FEATURES: &str = "target-features";

/// An attribute that has a value.
struct ValuedAttribute<'a> {
    /// All of it, as it is written.
    text: &'a str,
    name: &'a str,
    value: &'a str,
}

fn valued_attributes(text: &str) -> impl Iterator<Item = ValuedAttribute<'_>> {
    WITH_VALUE.captures_iter(text).map(|found| {
        let (text, [name, value]) = found.extract();
        ValuedAttribute { text, name, value }
    })
}

/// The CPU that a function asks for, in the place of the one that the compiler's flags name.
pub struct RequestedCpu<'a> {
    pub name: Option<&'a str>,
    /// A list such as `+sve,-neon`.
    pub features: Option<&'a str>,
}

impl IrModule {
    /// Those of the groups that the function names, and then its own.
    fn attributes<'a>(&'a self, function: &'a IrFunction) -> impl Iterator<Item = ValuedAttribute<'a>> {
        let groups = function.tail.split(' ').filter_map(|word| self.attribute_groups.get(word));
        groups.chain([&function.tail]).flat_map(|text| valued_attributes(text))
    }

    /// The name and the value of each of a function's attributes that has a value.
    pub fn attribute_values<'a>(&'a self, function: &'a IrFunction) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.attributes(function).map(|attribute| (attribute.name, attribute.value))
    }

    /// Those that say which machine the function is for, as they are written.
    pub fn machine_attributes<'a>(&'a self, function: &'a IrFunction) -> impl Iterator<Item = &'a str> {
        let is_of_machine = |attribute: &ValuedAttribute| [CPU, FEATURES, "vscale_range"].contains(&attribute.name);
        self.attributes(function).filter(is_of_machine).map(|attribute| attribute.text)
    }

    /// Each that some attributes name, whichever function has them. To miss one would make right code look invalid.
    pub fn requested_cpus(&self) -> impl Iterator<Item = RequestedCpu<'_>> {
        let texts = self.functions.iter().map(|function| &function.tail).chain(&self.lines);
        texts.filter(|text| text.contains(CPU) || text.contains(FEATURES)).map(|text| {
            let value_of = |name| valued_attributes(text).find(|it| it.name == name).map(|it| it.value);
            RequestedCpu { name: value_of(CPU), features: value_of(FEATURES) }
        })
    }
}

/// Of the words before a function's result type, those that name its calling convention. C's has none.
pub fn calling_convention(words: &str) -> impl Iterator<Item = &str> {
    CONVENTION.find_iter(words).map(|found| found.as_str())
}

/// Of the same words, those that say how the result is passed.
pub fn passing_attributes(words: &str) -> impl Iterator<Item = &str> {
    words.split(' ').filter(|word| ["signext", "zeroext", "inreg"].contains(word))
}

/// The bytes that the compiler may take to be at a pointer with these attributes.
pub fn promised_bytes(attributes: &str) -> usize {
    let is_promise =
        |attribute: &ValuedAttribute| ["dereferenceable", "dereferenceable_or_null"].contains(&attribute.name);
    valued_attributes(attributes).find(is_promise).and_then(|attribute| attribute.value.parse().ok()).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attributes_are_read_however_they_are_spaced_but_not_from_comments() {
        let module = IrModule::read(
            "; \"target-cpu\"=\"in-a-comment\"\ndeclare void @g() #1\n\
             define void @f() #0 \"target-features\" = \"+sve\" {\nret void\n}\n\
             attributes #0 = { \"target-cpu\"=\"a\" vscale_range(1,2) uwtable(sync) }\nattributes #1 = { \"target-cpu\"=\"b\" }\n",
        );
        let cpus: Vec<_> = module.requested_cpus().map(|cpu| (cpu.name, cpu.features)).collect();
        assert_eq!(cpus, [(None, Some("+sve")), (Some("a"), None), (Some("b"), None)]);
        assert_eq!(
            Vec::from_iter(module.machine_attributes(&module.functions[0])),
            ["\"target-cpu\"=\"a\"", "vscale_range(1,2)", "\"target-features\" = \"+sve\""]
        );
    }

    #[test]
    fn a_promise_of_bytes_is_found_among_other_attributes() {
        assert_eq!(promised_bytes("byval({ i8 }) align 4 dereferenceable_or_null(16)"), 16);
        assert_eq!(promised_bytes("noundef align 4"), 0);
    }
}
