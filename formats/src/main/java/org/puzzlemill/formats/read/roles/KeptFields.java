package org.puzzlemill.formats.read.roles;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.corpus.Carried;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.puzzles.notation.Value;

/** What a record takes along from its file. */
final class KeptFields {
  private KeptFields() {}

  static Carried of(Item item, boolean keepsColumns) {
    return keepsColumns
        ? new Carried(kept((Value.Members) item.value()), item.original())
        : of(item.original());
  }

  static Carried of(@Nullable Original original) {
    return original == null ? Carried.NOTHING : new Carried(List.of(), original);
  }

  /** A column without a name gets its number for one. */
  private static List<Carried.Kept> kept(Value.Members record) {
    List<Carried.Kept> kept = new ArrayList<>(record.names().size());
    for (int i = 0; i < record.names().size(); i++) {
      String name = record.names().get(i).isEmpty() ? "column_" + (i + 1) : record.names().get(i);
      kept.add(
          record.values().get(i) instanceof Value.Scalar scalar
              ? new Carried.Kept(name, typeOf(scalar), scalar.text())
              : new Carried.Kept(name, Type.TEXT, Values.json(record.values().get(i))));
    }
    return kept;
  }

  /** Digits with a zero in front are a puzzle or a code, which a number would shorten. */
  private static Type typeOf(Value.Scalar scalar) {
    return switch (scalar.sort()) {
      case TEXT -> Type.TEXT;
      case WHOLE -> scalar.text().matches("0\\d+") ? Type.TEXT : Type.WHOLE;
      case DECIMAL -> Type.DECIMAL;
      case FLAG -> Type.FLAG;
    };
  }
}
