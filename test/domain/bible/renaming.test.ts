import { expect, test } from "vitest";
import { formsOf, renamerFor } from "../../../domain/bible/renaming.js";

test.each([
  ["Moira Rudd", "Dr Helen Rudd", "Moira Rudd sat, said Moira.", "Dr Helen Rudd sat, said Helen."],
  ["Moira Rudd", "Dr Helen Shaw", "Mrs Moira Rudd and Dr. Rudd.", "Mrs Helen Shaw and Dr. Shaw."],
  ["Major Odile Marsh", "Clara Dunn", "Major Pye met Odile Marsh, or Odile.", "Major Pye met Clara Dunn, or Clara."],
  ["Edie Garrick", "Maud", "Edie Garrick, said Edie to Mr Garrick.", "Maud, said Maud to Mr Garrick."],
  ["Moira Rudd", "Dr Shaw", "Moira told Miss Rudd.", "Moira told Miss Shaw."],
  ["Moira Rudd", "Lady Helen", "Moira Rudd told Mrs Rudd.", "Lady Helen told Mrs Rudd."],
  ["Tom Hale", "Bill Hay Jr.", "Tom Hale came, said Tom to Mr Hale.", "Bill Hay Jr. came, said Bill to Mr Hay."],
  ["Aunt Edie", "Maud Hay", "Aunt Edie, said Edie.", "Maud Hay, said Maud."],
  ["The Grey Man", "Tom Hay", "The Grey Man saw The Grey Mare.", "Tom Hay saw The Grey Mare."],
  ["Tom Hay", "The Grey Man", "Tom Hay came, said Tom.", "The Grey Man came, said Tom."],
])("%s becomes %s", (from, to, before, after) => {
  expect(renamerFor(formsOf({ from, to }, []), []).text(before)).toBe(after);
});
