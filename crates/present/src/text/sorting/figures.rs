//! Titles, legends and labels inside the sorting figures.

phrases! {
    MIN "min" "mín";
    MAX "max" "máx";
    PIVOT "pivot" "pivote";
    EMPTY "empty" "vacío";
    DONE "done" "listo";
    WINS "wins" "gana";
    LOSES "loses" "pierde";
    MASTER "master" "maestro";
    LABEL_AND_WIRE "Processor, and its wire in binary" "Procesador, y su cable en binario";
    POSITION "pos" "pos";
    DIMENSION "Dimension" "Dimensión";
    ROUTE "Message route" "Ruta del mensaje";
    LINK "Idle link" "Enlace libre";
    TREE_LINK "Tree link" "Enlace del árbol";
    WILL_TRADE "Will trade" "Intercambiarán";
    TRADED "Traded" "Han intercambiado";
    SMALLER "Before the pivot" "Antes del pivote";
    LARGER "After the pivot" "Tras el pivote";
    SUBCUBE "Subcube" "Subcubo";
    SEGMENT "Segment" "Segmento";
    LOAD "Load" "Carga";
    SMALL "Small" "Menor";
    LARGE "Large" "Mayor";

    MACHINE "Machine" "Máquina";
    LINKS "Hypercube" "Hipercubo";
    BARS "Bars" "Barras";
    BY_PROCESSOR "Keys in processor order" "Claves por procesador";
    BY_POSITION "Keys in sequence order" "Claves en el orden de la secuencia";
    NETWORK "Network" "Red";
    NETWORK_HINT "The larger key follows the arrow" "La clave mayor sigue la flecha";
    NO_ROUNDS "One processor needs no rounds" "Un solo procesador no necesita rondas";
    HISTORY "Step by step" "Paso a paso";
    INPUT "Input" "Entrada";
    STEP "Step" "Paso";
    SPACE_TIME "Space-time" "Espacio-tiempo";
    COMPUTING "Computing" "Calcula";
    SENDING "Sending" "Envía";
    IDLE "Idle" "Ocioso";
    TIME "time" "tiempo";

    ROOT "Root" "Raíz";
    LEVEL "Level" "Nivel";
    SHARED_MEMORY "Shared memory" "Memoria compartida";
    PROCESSORS "Processors" "Procesadores";
    WRITE_LANDS "Write that lands" "Escritura que gana";
    WRITE_LOST "Write that is lost" "Escritura perdida";
    NO_TREE_YET "No pivot yet: each processor has one key" "Aún no hay pivote: cada procesador tiene una clave";
    PARTITIONING "Partitioning" "Particiona";
    BUSY "busy" "ocupados";

    GRID_ONE "1: the row's key comes before the column's" "1: la clave de la fila precede a la de la columna";
    ADDER "Adding up the column of" "Suma de la columna de";
    BUCKET "Bucket" "Cubeta";
    NUMBER_LINE "Keys by value" "Claves por valor";
    SAMPLE "Sample" "Muestra";
    SPLITTER "Splitter" "Separador";
    BOUNDARY "Bucket boundary" "Límite de cubeta";
    KEY "key" "clave";
    PREFIX "prefix" "prefijo";
    TOTAL "total" "total";
    LESS_THE_MINIMUM "Digits of the key less the minimum" "Dígitos de la clave menos el mínimo";
    GOES_TO "to" "a";
    SORTED_ORDER "Sorted order" "Orden de la secuencia";
    RISING_MERGE "Rising merge" "Mezcla creciente";
    FALLING_MERGE "Falling merge" "Mezcla decreciente";
    RISING_RUN "Rising run" "Tramo creciente";
    FALLING_RUN "Falling run" "Tramo decreciente";
    MESSAGE "Message" "Mensaje";
    STILL_TO_COME "To come" "Por venir";
    CRITICAL_PATH "Critical path" "Camino crítico";
}
