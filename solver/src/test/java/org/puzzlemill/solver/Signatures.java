package org.puzzlemill.solver;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Internal;

/**
 * The library's API as lines of text. Each line is a type's name and one promise about it, so that
 * a harmless addition changes no line.
 */
final class Signatures {
  private static final Path CLASSES = Path.of("target/classes");

  private static final Pattern OWN_TYPE = Pattern.compile("org\\.puzzlemill\\.[\\w.]+");
  private static final int VISIBLE = Modifier.PUBLIC | Modifier.PROTECTED;
  private static final int PROMISED =
      VISIBLE | Modifier.STATIC | Modifier.ABSTRACT | Modifier.FINAL;

  private Signatures() {}

  static List<Class<?>> types() throws IOException {
    try (Stream<Path> files = Files.walk(CLASSES)) {
      return files
          .map(file -> CLASSES.relativize(file).toString().replace(File.separatorChar, '.'))
          .filter(name -> name.endsWith(".class"))
          .<Class<?>>map(name -> load(name.substring(0, name.lastIndexOf('.'))))
          .filter(type -> isVisible(type) && !isInternal(type))
          .toList();
    }
  }

  static List<String> of(Class<?> type) {
    List<String> promises = new ArrayList<>(List.of(declaration(type)));
    Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .filter(parent -> parent != Object.class)
        .forEach(parent -> promises.add("is a " + parent.getTypeName()));
    if (type.isRecord()) {
      promises.add(
          Stream.of(type.getRecordComponents())
              .map(part -> part.getGenericType().getTypeName() + " " + part.getName())
              .collect(joining(", ", "components (", ")")));
    }
    visible(type.getDeclaredFields()).map(Signatures::field).forEach(promises::add);
    visible(type.getDeclaredConstructors()).map(Signatures::call).forEach(promises::add);
    visible(type.getDeclaredMethods()).map(Signatures::call).forEach(promises::add);
    return promises.stream()
        .filter(
            promise ->
                OWN_TYPE
                    .matcher(promise)
                    .results()
                    .noneMatch(name -> isInternal(load(name.group().replaceFirst("\\.+$", "")))))
        .map(promise -> line(type, promise))
        .toList();
  }

  /** The methods that an implementation must have, whatever types they use and whoever asks. */
  static Stream<String> abstractMethods(Class<?> type) {
    return Stream.of(type.getMethods())
        .filter(method -> Modifier.isAbstract(method.getModifiers()))
        .map(method -> line(type, "requires " + method.getName() + parameters(method)));
  }

  static String line(Class<?> type, String promise) {
    return (type.getName() + ": " + promise).replaceAll("org\\.puzzlemill\\.|java\\.lang\\.", "");
  }

  static String declaration(Class<?> type) {
    // Whether an enum is final, sealed or abstract depends on its constants' bodies.
    if (type.isEnum()) {
      return Modifier.toString(type.getModifiers() & VISIBLE) + " enum";
    }
    return Modifier.toString(type.getModifiers() & PROMISED)
        + (type.isSealed() ? " sealed" : "")
        + (type.isInterface() ? " interface" : type.isRecord() ? " record" : " class")
        + variables(type.getTypeParameters());
  }

  private static String field(Field field) {
    if (field.isEnumConstant()) {
      return "constant " + ((Enum<?>) valueOf(field)).ordinal() + " " + field.getName();
    }
    int modifiers = field.getModifiers() & PROMISED;
    boolean isInlined =
        Modifier.isStatic(modifiers)
            && Modifier.isFinal(modifiers)
            && (field.getType().isPrimitive() || field.getType() == String.class);
    return String.join(
            " ",
            Modifier.toString(modifiers),
            field.getGenericType().getTypeName(),
            field.getName())
        + (isInlined ? " = " + valueOf(field) : "");
  }

  private static String call(Executable call) {
    boolean isClosed = Modifier.isFinal(call.getDeclaringClass().getModifiers());
    int modifiers = call.getModifiers() & PROMISED & ~(isClosed ? Modifier.FINAL : 0);
    return Modifier.toString(modifiers)
        + variables(call.getTypeParameters())
        + (call instanceof Method method
            ? " " + method.getGenericReturnType().getTypeName() + " " + method.getName()
            : " new")
        + parameters(call)
        + (call.isVarArgs() ? " varargs" : "")
        + (call.getExceptionTypes().length == 0
            ? ""
            : " throws " + names(call.getGenericExceptionTypes(), ", "));
  }

  private static String parameters(Executable call) {
    return "(" + names(call.getGenericParameterTypes(), ", ") + ")";
  }

  private static String variables(TypeVariable<?>[] variables) {
    return variables.length == 0
        ? ""
        : Stream.of(variables)
            .map(variable -> variable.getName() + " extends " + names(variable.getBounds(), " & "))
            .collect(joining(", ", " <", ">"));
  }

  private static String names(Type[] types, String separator) {
    return Stream.of(types).map(Type::getTypeName).collect(joining(separator));
  }

  private static <M extends Member> Stream<M> visible(M[] members) {
    return Arrays.stream(members)
        .filter(member -> (member.getModifiers() & VISIBLE) != 0 && !member.isSynthetic());
  }

  private static boolean isInternal(Class<?> type) {
    return type.getNestHost().isAnnotationPresent(Internal.class)
        || type.getPackage().isAnnotationPresent(Internal.class);
  }

  private static boolean isVisible(Class<?> type) {
    return (type.getModifiers() & VISIBLE) != 0
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }

  private static Object valueOf(Field field) {
    try {
      field.setAccessible(true);
      return field.get(null);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name, false, Signatures.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
