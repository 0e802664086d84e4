//! The caller, the forwarder and the callee of a call in C.

use std::fmt::Write;

use itertools::Itertools;

use super::Types;
use crate::{
    machine::{Element, Type},
    program::{
        Dialect, Language,
        call::{Call, CallValue, Record, StackObject, ValueRole, ValueShape},
        emit::{
            Linkage,
            call::{SHARED, Sides, value_name},
        },
    },
};

/// The type as which a narrow integer is stored where it arrives.
const WIDENED: &str = "int64_t";
const OPAQUE: &str = "__attribute__((weak, noinline))\n";

/// The head of a source with calls. It lets their functions read and write the record as any type.
pub const ALIASING: &str = "#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize(\"no-strict-aliasing\")
#define MAY_ALIAS
#endif

";

struct CCallWriter<'a> {
    out: &'a mut String,
    dialect: &'a dyn Dialect,
    call: &'a Call,
    record: Record<'a>,
    name: &'a str,
    typedefs: Vec<(&'a ValueShape, String)>,
    /// For each value, its name and that of its type; for an object, that of its element.
    values: Vec<(String, String)>,
    /// The types as which the record is read or written, each with the name of its twin that may alias.
    aliases: Vec<(String, String)>,
}

pub fn call(out: &mut String, dialect: &dyn Dialect, name: &str, call: &Call, sides: Sides, linkage: Linkage) {
    let (typedefs, values, aliases) = Default::default();
    let mut writer = CCallWriter { out, dialect, call, record: Record::of(call), name, typedefs, values, aliases };
    for (position, value) in call.values.iter().enumerate() {
        let shape = if matches!(value.role, ValueRole::Object(_)) { &value.shape.children()[0] } else { &value.shape };
        let ty = writer.type_name(shape);
        writer.declare_alias(&ty);
        if value.is_widened() {
            writer.declare_alias(WIDENED);
        }
        writer.values.push((value_name(call, position), ty));
    }
    let opaque = if linkage == Linkage::Opaque { OPAQUE } else { "" };
    let named = call.arguments().filter(|(_, value)| value.role == ValueRole::Argument).collect_vec();
    let head = writer.head("callee", &named, call.variadic);
    if sides.has_callee() {
        _ = writeln!(writer.out, "{opaque}{head} {{");
        writer.callee(named.last().map_or(0, |(position, _)| *position));
    } else {
        _ = writeln!(writer.out, "{head};");
    }
    if sides.has_caller() {
        writer.forwarder();
        _ = writeln!(writer.out, "\n{opaque}void {name}(uint8_t *p) {{\n  {SHARED} = p;");
        writer.caller();
    } else if linkage == Linkage::Opaque {
        _ = writeln!(writer.out, "\nvoid {name}(uint8_t *p);");
    }
}

impl<'a> CCallWriter<'a> {
    /// Writes the typedefs that it needs.
    fn type_name(&mut self, shape: &'a ValueShape) -> String {
        if let Some((_, name)) = self.typedefs.iter().find(|(other, _)| *other == shape) {
            return name.clone();
        }
        let types = Types { dialect: self.dialect, header: false };
        let special = || {
            self.call.model.type_name(shape, Language::C).expect("the target has the types that are generated for it")
        };
        let sign = |signed| if signed { "" } else { "unsigned " };
        let (before, after) = match *shape {
            ValueShape::Integer { bits: 128, signed } => return format!("{}__int128", sign(signed)),
            ValueShape::Integer { bits, signed: true } => return types.element(Element::signed(bits)),
            ValueShape::Integer { bits, .. } => return types.element(Element::unsigned(bits)),
            ValueShape::BitInt { bits, signed } => return format!("{}_BitInt({bits})", sign(signed)),
            ValueShape::Float(element) => return types.element(element),
            ValueShape::Vector(element, lanes) if lanes.scalable => return types.name(Type::Vector(element, lanes)),
            ValueShape::Counter | ValueShape::Tuple(..) => return special(),
            ValueShape::Pinned(..) => (special(), String::new()),
            ValueShape::Vector(element, _) => {
                (types.element(element), format!(" __attribute__((vector_size({})))", shape.extent().count))
            }
            ValueShape::Array(ref element, count) => (self.type_name(element), format!("[{count}]")),
            ValueShape::Struct { ref members, packed, alignment } => {
                let members =
                    members.iter().enumerate().map(|(index, it)| format!("{} m{index};", self.type_name(it))).join(" ");
                let packed = if packed { " __attribute__((packed))" } else { "" };
                let aligned =
                    if alignment > 1 { format!(" __attribute__((aligned({alignment})))") } else { String::new() };
                (format!("struct{packed}{aligned} {{ {members} }}"), String::new())
            }
        };
        let name = format!("{}_t{}", self.name, self.typedefs.len());
        _ = writeln!(self.out, "typedef {before} {name}{after};");
        self.typedefs.push((shape, name.clone()));
        name
    }

    fn declare_alias(&mut self, ty: &str) {
        if self.aliases.iter().all(|(plain, _)| plain != ty) {
            let alias = format!("{}_a{}", self.name, self.aliases.len());
            _ = writeln!(self.out, "typedef {ty} MAY_ALIAS {alias};");
            self.aliases.push((ty.to_owned(), alias));
        }
    }

    /// The record's bytes from `offset` on, as an object of the type `ty`.
    fn slot(&self, ty: &str, offset: usize) -> String {
        let (_, alias) = self.aliases.iter().find(|(plain, _)| plain == ty).expect("each value's type has an alias");
        format!("*({alias} *)(p + {offset})")
    }

    fn head(&self, suffix: &str, parameters: &[(usize, &CallValue)], variadic: bool) -> String {
        let convention =
            self.call.convention.and_then(|it| it.c).map(|it| format!("__attribute__(({it})) ")).unwrap_or_default();
        let result = self.call.result().map_or("void", |(position, _)| &self.values[position].1);
        let parameters = parameters
            .iter()
            .map(|&(position, _)| format!("{1} {0}", self.values[position].0, self.values[position].1));
        let parameters = parameters.chain(variadic.then(|| "...".to_owned())).join(", ");
        format!(
            "{convention}{result} {}_{suffix}({})",
            self.name,
            if parameters.is_empty() { "void" } else { &parameters }
        )
    }

    fn sent(&self, position: usize, offset: usize) -> String {
        self.slot(&self.values[position].1, self.record.sent(position) + offset)
    }

    fn store(&mut self, position: usize, offset: usize, expression: &str) {
        let ty = if self.call.values[position].is_widened() { WIDENED } else { &self.values[position].1 };
        let slot = self.slot(ty, self.record.seen(position) + offset);
        _ = writeln!(self.out, "  {slot} = {expression};");
    }

    /// Declares and fills one side's objects. Returns each element that is used, with its value and its offset in that.
    fn objects(&mut self, in_callee: bool) -> Vec<(usize, usize, String)> {
        let mut elements = Vec::new();
        for (position, value) in self.call.values.iter().enumerate() {
            let ValueRole::Object(object) = value.role else { continue };
            if object.in_callee != in_callee {
                continue;
            }
            let (leaves, (name, ty)) = (self.record.sizes.leaves(&value.shape), &self.values[position]);
            let is_array = !leaves[0].shape.is_sizeless();
            let unknown = if object.dynamic { " + p[0]" } else { "" };
            let length =
                if is_array { format!("[{}{unknown}]", leaves.len() * object.stride()) } else { String::new() };
            let aligned = if object.over_aligned {
                format!(" __attribute__((aligned({})))", StackObject::ALIGNMENT)
            } else {
                String::new()
            };
            _ = writeln!(self.out, "  volatile {ty} {name}{length}{aligned};");
            for (index, leaf) in leaves.iter().enumerate() {
                let element = if is_array { format!("{name}[{}]", index * object.stride()) } else { name.clone() };
                let sent = self.sent(position, leaf.offset);
                _ = writeln!(self.out, "  {element} = {sent};");
                elements.push((position, leaf.offset, element));
            }
        }
        elements
    }

    fn callee(&mut self, last_named: usize) {
        let call = self.call;
        _ = writeln!(self.out, "  uint8_t *p = {SHARED};");
        let elements = self.objects(true);
        if !call.written.is_empty() {
            let written = call.written.iter().map(|&index| &call.model.writable()[index]);
            let (code, names) = (written.clone().map(|it| &it.1).join("\\n"), written.map(|it| &it.0).join("\", \""));
            _ = writeln!(self.out, "  __asm__ volatile(\"{code}\" ::: \"{names}\", \"memory\");");
        }
        if call.variadic {
            _ = writeln!(
                self.out,
                "  __builtin_va_list rest;\n  __builtin_va_start(rest, {});",
                self.values[last_named].0
            );
        }
        for (position, value) in call.arguments() {
            let (name, ty) = &self.values[position];
            let expression =
                if value.role == ValueRole::Unnamed { format!("__builtin_va_arg(rest, {ty})") } else { name.clone() };
            self.store(position, 0, &expression);
        }
        if call.variadic {
            self.out.push_str("  __builtin_va_end(rest);\n");
        }
        elements.iter().for_each(|(position, offset, element)| self.store(*position, *offset, element));
        let result = call.result().map(|(position, _)| format!("  return {};\n", self.sent(position, 0)));
        self.out.extend(result.as_deref().into_iter().chain(["}\n"]));
    }

    fn forwarder(&mut self) {
        if self.call.forwarder.is_none() {
            return;
        }
        let argument = |(position, value): (usize, &CallValue)| {
            if value.forwarded { self.values[position].0.clone() } else { self.sent(position, 0) }
        };
        let (head, arguments) =
            (self.head("forwarder", &self.call.forwarded(), false), self.call.arguments().map(argument).join(", "));
        let verb = if self.call.result().is_some() { "return " } else { "" };
        _ = writeln!(
            self.out,
            "\n{OPAQUE}{head} {{\n  uint8_t *p = {SHARED};\n  {verb}{}_callee({arguments});\n}}",
            self.name
        );
    }

    fn caller(&mut self) {
        let call = self.call;
        let mut kept = self.objects(false);
        for position in call.values.iter().positions(|value| value.role == ValueRole::Live) {
            let (sent, (name, ty)) = (self.sent(position, 0), &self.values[position]);
            _ = writeln!(self.out, "  {ty} {name} = {sent};");
            kept.push((position, 0, name.clone()));
        }
        let (suffix, arguments) = if call.forwarder.is_some() {
            ("forwarder", call.forwarded())
        } else {
            ("callee", call.arguments().collect())
        };
        let expression = format!(
            "{}_{suffix}({})",
            self.name,
            arguments.iter().map(|&(position, _)| self.sent(position, 0)).join(", ")
        );
        match call.result() {
            Some((position, _)) => self.store(position, 0, &expression),
            None => _ = writeln!(self.out, "  {expression};"),
        }
        kept.iter().for_each(|(position, offset, name)| self.store(*position, *offset, name));
        self.out.push_str("}\n");
    }
}
