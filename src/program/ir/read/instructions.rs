//! Parses instructions, and the expressions in constants, which have the same operands in brackets.

use std::sync::Arc;

use super::{
    Reader,
    lexer::{Lexer, Token},
};
use crate::program::ir::{Attribute, Attributes, IrInstruction, IrOperand, IrType};

/// How the operands of an instruction are written.
#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    /// `T a, b`
    Binary,
    /// `T a to U`
    Cast,
    /// `T a, U b, …`
    List,
    /// `T, U a, …`, where the first type is that of the result or of an element.
    TypeAndList,
    /// `T [a, %from], …`
    Phi,
    /// `T @callee(U a, …)`
    Call,
    /// `T a, label %default [ … ]`
    Table,
    /// `T cleanup catch U a …`
    LandingPad,
    /// Only words, or nothing.
    Bare,
}

fn syntax(opcode: &str) -> Option<Syntax> {
    Some(match opcode {
        "add" | "sub" | "mul" | "udiv" | "sdiv" | "urem" | "srem" | "shl" | "lshr" | "ashr" | "and" | "or" | "xor"
        | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" | "icmp" | "fcmp" => Syntax::Binary,
        "trunc" | "zext" | "sext" | "fptrunc" | "fpext" | "fptoui" | "fptosi" | "uitofp" | "sitofp" | "ptrtoint"
        | "ptrtoaddr" | "inttoptr" | "bitcast" | "addrspacecast" => Syntax::Cast,
        "fneg" | "freeze" | "select" | "extractelement" | "insertelement" | "shufflevector" | "extractvalue"
        | "insertvalue" | "store" | "atomicrmw" | "cmpxchg" | "ret" | "br" | "resume" => Syntax::List,
        "alloca" | "load" | "getelementptr" => Syntax::TypeAndList,
        "phi" => Syntax::Phi,
        "call" | "invoke" => Syntax::Call,
        "switch" | "indirectbr" => Syntax::Table,
        "landingpad" => Syntax::LandingPad,
        "unreachable" | "fence" => Syntax::Bare,
        _ => return None,
    })
}

pub(super) fn is_opcode(word: &str) -> bool {
    syntax(word).is_some()
}

/// Whether the words at the end of an instruction are over.
fn starts_next_statement(lexer: &Lexer) -> bool {
    match lexer.token {
        Token::Word(word) => {
            is_opcode(word) || ["tail", "notail", "musttail", "to", "uselistorder", "callbr", "va_arg"].contains(&word)
        }
        Token::Marked(name) => name.starts_with("#dbg_"),
        _ => false,
    }
}

/// The type of the result, where the text does not spell it out.
fn result_type(IrInstruction { opcode, operands, indices, attributes, .. }: &IrInstruction) -> Option<IrType> {
    let of_operand = |position: usize| operands.get(position).map(|operand| &operand.ty);
    Some(match opcode.as_str() {
        "store" | "ret" | "br" | "resume" => IrType::Void,
        "icmp" | "fcmp" => of_operand(0)?.with_lane(IrType::BOOL),
        "select" | "atomicrmw" => of_operand(1)?.clone(),
        "extractelement" => of_operand(0)?.lane().clone(),
        "shufflevector" => of_operand(2)?.with_lane(of_operand(0)?.lane().clone()),
        "extractvalue" => indices.iter().try_fold(of_operand(0)?, |ty, &index| ty.member(index))?.clone(),
        "cmpxchg" => IrType::Struct { fields: Arc::new([of_operand(1)?.clone(), IrType::BOOL]), is_packed: false },
        "alloca" => IrType::Pointer(attributes.number("addrspace").unwrap_or(0) as u32),
        "getelementptr" => {
            let shape = operands.iter().find(|operand| operand.ty.lanes().is_some()).or(operands.first())?;
            shape.ty.with_lane(of_operand(0)?.lane().clone())
        }
        _ => of_operand(0)?.clone(),
    })
}

impl Reader<'_> {
    pub(super) fn instruction(&mut self) -> IrInstruction {
        let start = self.lexer.span.start;
        let mut name = None;
        if let (Token::Local(local), Token::Sign(b'=')) = (self.lexer.token, self.lexer.peek()) {
            name = Some(local);
            self.lexer.advance();
            self.lexer.advance();
        }
        let at_opcode = self.lexer.clone();
        let mut instruction = self.opcode();
        instruction.is_understood = self.operands(&mut instruction, false).is_some();
        if !instruction.is_understood {
            self.lexer = at_opcode;
            self.lexer.skip_statement();
        }
        let has_result = name.is_some() || (instruction.is_understood && instruction.ty != IrType::Void);
        IrInstruction {
            result: has_result.then(|| self.define(name)),
            span: start..self.lexer.previous_end,
            ..instruction
        }
    }

    pub(super) fn expression(&mut self) -> Option<IrInstruction> {
        let mut expression = self.opcode();
        self.operands(&mut expression, true)?;
        expression.span.end = self.lexer.previous_end;
        Some(IrInstruction { is_understood: true, ..expression })
    }

    /// Starts an instruction with its opcode, and with the marks of a tail call before that.
    fn opcode(&mut self) -> IrInstruction {
        let span = self.lexer.span.clone();
        let attributes = self.attributes(|lexer| !matches!(lexer.token, Token::Word("tail" | "notail" | "musttail")));
        let opcode = if let Token::Word(word) = self.lexer.advance() { word } else { "" };
        IrInstruction {
            result: None,
            opcode: opcode.into(),
            ty: IrType::Void,
            operands: Vec::new(),
            attributes,
            element: None,
            indices: Vec::new(),
            is_understood: false,
            span,
        }
    }

    /// Reads all that follows the opcode.
    fn operands(&mut self, instruction: &mut IrInstruction, is_constant: bool) -> Option<()> {
        let syntax = syntax(&instruction.opcode)?;
        if syntax != Syntax::Bare {
            instruction.attributes.0.extend(self.attributes_before_type().0);
        }
        if is_constant {
            self.lexer.expect(b'(')?;
        }
        let mut stated_type = None;
        match syntax {
            Syntax::Binary if !is_constant => {
                let first = self.operand()?;
                self.lexer.expect(b',')?;
                let second = self.value_of(first.ty.clone())?;
                instruction.operands = vec![first, second];
            }
            Syntax::Cast => {
                instruction.operands.push(self.operand()?);
                self.lexer.take_word("to").then_some(())?;
                stated_type = Some(self.ty()?);
            }
            Syntax::List if self.lexer.token == Token::Word("void") && self.lexer.peek() != Token::Sign(b'(') => {
                self.lexer.advance();
            }
            Syntax::List | Syntax::Binary | Syntax::Table => {
                instruction.operands.push(self.operand()?);
                self.further_operands(instruction)?;
            }
            Syntax::TypeAndList => {
                let ty = if instruction.opcode == "load" { &mut stated_type } else { &mut instruction.element };
                *ty = Some(self.ty()?);
                self.further_operands(instruction)?;
            }
            Syntax::Phi => stated_type = Some(self.phi(&mut instruction.operands)?),
            Syntax::Call => stated_type = Some(self.call(instruction)?),
            Syntax::LandingPad => {
                stated_type = Some(self.ty()?);
                self.lexer.take_word("cleanup");
                while self.lexer.take_word("catch") || self.lexer.take_word("filter") {
                    instruction.operands.push(self.operand()?);
                }
            }
            Syntax::Bare => stated_type = Some(IrType::Void),
        }
        if syntax == Syntax::Table {
            self.lexer.take_sign(b',');
            self.lexer.expect(b'[')?;
            while !self.lexer.take_sign(b']') {
                instruction.operands.push(self.operand()?);
                self.lexer.take_sign(b',');
            }
            stated_type = Some(IrType::Void);
        }
        if is_constant {
            self.lexer.expect(b')')?;
        } else {
            self.closing_words(&mut instruction.attributes);
        }
        instruction.ty = stated_type.or_else(|| result_type(instruction))?;
        Some(())
    }

    /// Reads the operands and indices after commas, up to the first attribute.
    fn further_operands(&mut self, instruction: &mut IrInstruction) -> Option<()> {
        while self.lexer.is_at(b',') {
            let comma = self.lexer.clone();
            self.lexer.advance();
            self.lexer.take_word("inrange");
            match self.lexer.token {
                Token::Word(word) if word.parse::<u64>().is_ok() => instruction.indices.push(self.lexer.number()?),
                _ if self.is_at_type() && instruction.opcode != "indirectbr" => {
                    instruction.operands.push(self.operand()?)
                }
                _ => {
                    self.lexer = comma;
                    break;
                }
            }
        }
        Some(())
    }

    /// Reads the ordering of an atomic access, and the attributes after commas.
    fn closing_words(&mut self, attributes: &mut Attributes) {
        attributes.0.extend(self.attributes(|lexer| starts_next_statement(lexer) || lexer.starts_line()).0);
        self.attributes_after_commas(attributes);
    }

    fn phi(&mut self, operands: &mut Vec<IrOperand>) -> Option<IrType> {
        let ty = self.ty()?;
        while self.lexer.take_sign(b'[') {
            operands.push(self.value_of(ty.clone())?);
            self.lexer.expect(b',')?;
            operands.push(self.value_of(IrType::Other("label".into()))?);
            self.lexer.expect(b']')?;
            if self.lexer.peek() == Token::Sign(b'[') {
                self.lexer.take_sign(b',');
            }
        }
        Some(ty)
    }

    fn call(&mut self, instruction: &mut IrInstruction) -> Option<IrType> {
        let ty = self.ty()?;
        let callee = self.value_of(IrType::Pointer(0))?;
        self.lexer.expect(b'(')?;
        instruction.operands = self.list(b')', Self::operand)?;
        instruction.operands.push(callee);
        instruction.attributes.0.extend(self.attributes(starts_next_statement).0);
        if self.lexer.is_at(b'[') {
            let start = self.lexer.span.start;
            let value = self.lexer.skip_group().into();
            let span = start..self.lexer.previous_end;
            instruction.attributes.0.push(Attribute { name: Attribute::BUNDLES.into(), value, ty: None, span });
        }
        if instruction.opcode == "invoke" {
            for word in ["to", "unwind"] {
                self.lexer.take_word(word).then_some(())?;
                instruction.operands.push(self.operand()?);
            }
        }
        Some(ty)
    }
}
