package whetstone;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Converts between arrays and lists, for a solution that has a list where its starter has an array. */
public final class Lists {
    private Lists() {}

    /** Makes a list of each level of the array for which `isList` is true, the outermost first. */
    @SuppressWarnings("unchecked")
    public static <T> T of(Object array, boolean... isList) {
        if (array == null || isList.length == 0) {
            return (T) array;
        }
        boolean[] inner = Arrays.copyOfRange(isList, 1, isList.length);
        int length = Array.getLength(array);
        List<Object> items = new ArrayList<>(length);
        for (int index = 0; index < length; index++) {
            items.add(of(Array.get(array, index), inner));
        }
        return (T) (isList[0] ? items : items.toArray((Object[]) Array.newInstance(classOf(inner), 0)));
    }

    private static Class<?> classOf(boolean[] isList) {
        return isList[0] ? List.class : classOf(Arrays.copyOfRange(isList, 1, isList.length)).arrayType();
    }

    /** Converts a result that has lists at any of its levels to the array type `wanted`. */
    public static <T> T toArray(Object value, Class<T> wanted) {
        return wanted.cast(convert(value, wanted));
    }

    private static Object convert(Object value, Class<?> wanted) {
        Object[] items;
        if (!wanted.isArray() || wanted.isInstance(value)) {
            return value;
        } else if (value instanceof List<?> list) {
            items = list.toArray();
        } else if (value instanceof Object[] objects) {
            items = objects;
        } else {
            return value;
        }
        Class<?> itemClass = wanted.getComponentType();
        Object array = Array.newInstance(itemClass, items.length);
        for (int index = 0; index < items.length; index++) {
            Object item = convert(items[index], itemClass);
            try {
                Array.set(array, index, item);
            } catch (IllegalArgumentException misfit) {
                String found = item == null ? "null" : "a value of type " + item.getClass().getSimpleName();
                throw Wire.invalidResult(
                        "a list that holds " + found + ", where `" + itemClass.getSimpleName() + "` was expected");
            }
        }
        return array;
    }
}
