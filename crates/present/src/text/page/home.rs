//! The home page.

phrases! {
    HEADLINE "Parallel algorithms, one round at a time" "Algoritmos paralelos, ronda a ronda";
    TAGLINE "Run them on your own input, step forwards and back, and see what every processor and port is doing."
        "Ejecútalos con tus propios datos, avanza y retrocede, y mira qué hace cada procesador y cada puerto.";
    SORTING_PITCH "Follow each key through a hypercube, a mesh or shared memory, with the code and the cost beside it."
        "Sigue cada clave por un hipercubo, una malla o la memoria compartida, con el código y el coste al lado.";
    START_SORTING "Start with bitonic" "Empezar por la bitónica";
    COFLOWS_PITCH "A coflow is a set of transfers that ends when its last does. Schedule them on optical switches, and see why each was late."
        "Un coflujo es un grupo de envíos que acaba con el último. Planifícalos en conmutadores ópticos y mira por qué se retrasan.";
    START_COFLOWS "Open a schedule" "Abrir una planificación";
    LESSONS_PITCH "Follow a short course at home, present it in a hall, or write your own, with homework that marks itself."
        "Sigue un curso breve en casa, preséntalo en un aula o escribe el tuyo, con deberes que se corrigen solos.";
    START_LESSONS "See the lessons" "Ver las lecciones";
    DROP "Drop a trace here" "Suelta aquí una traza";
    DROP_HINT "Coflow benchmark text or a CSV table. It stays on this computer."
        "Texto de coflow-benchmark o una tabla CSV. No sale de este ordenador.";
    CHOOSE_FILE "Choose a file" "Elegir un archivo";
    ONE_FILE "Download Lockstep as one file" "Descargar Lockstep en un solo archivo";
    ONE_FILE_HINT "It opens by double-click, from a USB stick, with no network." "Se abre con doble clic, desde una memoria USB y sin red.";
    GALLERY "Sorting algorithms" "Algoritmos de ordenación";
    GALLERY_HINT "Machine and parallel time, for n keys on p processors" "Máquina y tiempo paralelo, con n claves y p procesadores";
}
