package org.puzzlemill.solver.core;

import java.util.List;
import java.util.Locale;

/** The spelling of enum constants in options, columns and JSON: MAX_PRODUCT is max-product. */
public final class Labels {
  private static final ClassValue<String[]> CACHE =
      new ClassValue<>() {
        @Override
        protected String[] computeValue(Class<?> type) {
          Object[] constants = type.getEnumConstants();
          String[] labels = new String[constants.length];
          for (int i = 0; i < labels.length; i++) {
            labels[i] = ((Enum<?>) constants[i]).name().toLowerCase(Locale.ROOT).replace('_', '-');
          }
          return labels;
        }
      };

  private Labels() {}

  public static String of(Enum<?> constant) {
    return CACHE.get(constant.getDeclaringClass())[constant.ordinal()];
  }

  public static String of(Kind kind) {
    return kind.label();
  }

  public static List<String> all(Class<? extends Enum<?>> type) {
    return List.of(CACHE.get(type));
  }

  /** Finds a constant by its label, in any letter case. */
  public static <E extends Enum<E>> E parse(Class<E> type, String label) {
    int ordinal = all(type).indexOf(label.strip().toLowerCase(Locale.ROOT));
    if (ordinal < 0) {
      throw new BadInputException("expected one of " + String.join(", ", all(type)));
    }
    return type.getEnumConstants()[ordinal];
  }
}
