//! Puts a module's like functions side by side, where they compress better.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

struct Order {
    imported: u32,
    /// The functions' old places in their new order, and each one's new place.
    old_places: Vec<usize>,
    new_places: Vec<u32>,
}

pub fn by_likeness(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut shapes) = (0, Vec::new());
    for part in Parser::new(0).parse_all(module) {
        match part? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => {
                let mut code = body.get_binary_reader_for_operators()?;
                shapes.push(learntrace_packing::opcodes(code.read_bytes(code.bytes_remaining())?));
            }
            _ => {}
        }
    }
    let mut old_places = Vec::from_iter(0..shapes.len());
    old_places.sort_by_key(|old| &shapes[*old]);
    let mut new_places = vec![0; shapes.len()];
    old_places.iter().zip(0..).for_each(|(old, new)| new_places[*old] = new);
    let mut ordered = Module::new();
    Order { imported, old_places, new_places }.parse_core_module(
        &mut ordered,
        Parser::new(0),
        module,
    )?;
    Ok(ordered.finish())
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        let own = index.checked_sub(self.imported);
        Ok(own.map_or(index, |old| self.imported + self.new_places[old as usize]))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.old_places.iter().for_each(|old| _ = functions.function(types[*old]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let places = self.old_places.clone();
        places.into_iter().try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }
}
