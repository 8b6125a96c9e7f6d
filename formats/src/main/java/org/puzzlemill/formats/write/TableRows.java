package org.puzzlemill.formats.write;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.block.Column;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.batch.corpus.Row;

/**
 * The rows of one block as CSV or JSON Lines, straight from its columns. It cuts a row into {@link
 * Piece}s, so that a column which is constant, or has few values, costs next to nothing.
 */
final class TableRows implements Cell {
  /** A column of whole numbers below this is spelled like one of words. */
  private static final int FEW_NUMBERS = 64;

  private final Dialect dialect;
  private final Block block;
  private final String empty;
  private final int[] codes;
  private final List<Piece> closed = new ArrayList<>();
  private final Piece[] pieces;
  private Piece open;
  private @Nullable Row view;

  TableRows(Dialect dialect, Block block, List<Field<?>> fields) {
    this.dialect = dialect;
    this.block = block;
    // A row of one empty field would be an empty line, which readers of CSV skip.
    empty = fields.size() == 1 && dialect == Dialect.CSV ? "\"\"" : dialect.empty;
    codes = new int[block.size()];
    open = new Piece(block.size());
    for (Field<?> field : fields) {
      addConstant(dialect.before(field, field.equals(fields.get(0))));
      add(field);
    }
    addConstant(dialect.rowEnd);
    close(null);
    pieces = closed.toArray(Piece[]::new);
  }

  @Override
  public void write(int row, ByteList out) {
    for (Piece piece : pieces) {
      piece.write(row, out);
    }
  }

  private void add(Field<?> field) {
    Column column = field.spelling() == null ? block.get(field) : block.get(field.spelling());
    if (column.isBlank(block.size())) {
      addConstant(empty);
    } else if (column instanceof Words words) {
      addWords(field, words);
    } else if (column instanceof Numbers numbers) {
      addNumbers(field, numbers);
    } else if (column instanceof Boards boards) {
      addBoards(field, boards);
    } else {
      addAny(
          field.spelling() == null
              ? texts((Texts) column, dialect::text)
              : inputs(field.type(), (Texts) column));
    }
  }

  private void addConstant(String text) {
    Literal literal = new Literal(text);
    open.add((row, out) -> literal.addTo(out));
  }

  /** The {@link #codes} must have been filled in. */
  private void addCoded(int texts, Cell cell) {
    if (!open.hasRoomFor(texts)) {
      close(null);
    }
    if (open.hasRoomFor(texts)) {
      open.add(cell, texts, codes);
    } else {
      open.addAny(cell);
    }
  }

  private void addAny(Cell cell) {
    close(null);
    open.addAny(cell);
    close(null);
  }

  private void close(@Nullable Column last) {
    closed.add(open.endWith(last));
    open = new Piece(block.size());
  }

  private void addWords(Field<?> field, Words words) {
    UnaryOperator<String> spell =
        word -> word.isEmpty() ? empty : field.type() == Type.FLAG ? word : dialect.text(word);
    if (words.isConstant(block.size())) {
      addConstant(spell.apply(words.get(0)));
      return;
    }
    for (int row = 0; row < codes.length; row++) {
      codes[row] = words.code(row) + 1;
    }
    addCoded(words.words().size() + 1, (row, out) -> out.add(spell.apply(words.get(row))));
  }

  private void addNumbers(Field<?> field, Numbers numbers) {
    // All bits that any value or its code has; a negative value sets the sign.
    long bits = 0;
    for (int row = 0; row < codes.length; row++) {
      long value = numbers.get(row);
      bits |= value == Numbers.NONE ? 0 : value | (value + 1);
      codes[row] = value == Numbers.NONE ? 0 : (int) value + 1;
    }
    Cell any =
        (row, out) -> out.add(numbers.isEmpty(row) ? empty : String.valueOf(numbers.boxed(row)));
    if (field.type() != Type.WHOLE || bits < 0) {
      addAny(any);
    } else if (bits < FEW_NUMBERS) {
      addCoded((int) bits + 1, any);
    } else {
      addPresence(numbers, "", empty);
      close(numbers);
    }
  }

  /** Adds one text for the rows that have a value, and another for the rest. */
  private void addPresence(Column column, String present, String absent) {
    if (!present.isEmpty() || !absent.isEmpty()) {
      Arrays.setAll(codes, row -> column.isEmpty(row) ? 0 : 1);
      addCoded(2, (row, out) -> out.add(column.isEmpty(row) ? absent : present));
    }
  }

  private void addBoards(Field<?> field, Boards boards) {
    if (boards.bytes().isBlank(block.size())) {
      addPresence(boards, dialect.quote, empty);
      close(boards);
      addPresence(boards, dialect.quote, "");
      return;
    }
    Literal quote = new Literal(dialect.quote);
    addAny(
        (row, out) -> {
          if (boards.hasGrid(row)) {
            quote.addTo(out);
            Classics.addText(boards, row, out);
            quote.addTo(out);
          } else {
            Object text = boards.isEmpty(row) ? null : view(row).value(field);
            out.add(text == null ? empty : dialect.board(text.toString()));
          }
        });
  }

  /** From the input's own spelling, which has digits that no long or double would keep. */
  private Cell inputs(Type type, Texts texts) {
    UnaryOperator<String> spell = text -> dialect.input(type, text);
    if (type == Type.TEXT || dialect.quote.isEmpty()) {
      return texts(texts, spell);
    }
    return (row, out) -> out.add(texts.isEmpty(row) ? empty : spell.apply(texts.get(row)));
  }

  private Cell texts(Texts texts, UnaryOperator<String> ifNotPlain) {
    Literal none = new Literal(empty);
    Literal quote = new Literal(dialect.quote);
    return (row, out) -> {
      if (texts.isEmpty(row)) {
        none.addTo(out);
      } else if (isPlain(texts.array(), texts.start(row), texts.length(row))) {
        quote.addTo(out);
        out.add(texts.array(), texts.start(row), texts.length(row));
        quote.addTo(out);
      } else {
        out.add(ifNotPlain.apply(texts.get(row)));
      }
    };
  }

  private boolean isPlain(byte[] text, int start, int length) {
    boolean isPlain =
        dialect.isPlainStart(text[start] & 0xFF)
            && dialect.isPlainEnd(text[start + length - 1] & 0xFF);
    for (int at = start; at < start + length; at++) {
      isPlain &= dialect.isPlain(text[at] & 0xFF);
    }
    return isPlain;
  }

  /** The same view for all cells of a row, so that its puzzle is unpacked once. */
  private Row view(int row) {
    view = view != null && view.at() == row ? view : new Row(block, row);
    return view;
  }
}
