//! The display names of choices, samples, stages and fields.

use lockstep_coflow::choice::{
    Assign, BoundRule, Dispatch, Fabric, Format, Knowledge, LpSolver, Method, Order, Release,
    Weights,
};
use lockstep_coflow::observer::Stage;
use lockstep_coflow::reading::{Column, Grouping, SizeUnit, TimeUnit};
use lockstep_coflow::refusal::Field;
use lockstep_coflow::samples::Sample;

names!(Method {
    Paper => "The paper, as we read it", "El artículo, según nuestra lectura";
    PaperReserve => "The paper, with reservations of ports", "El artículo, con reserva de puertos";
    WsptOrder => "WSPT order", "Orden WSPT";
    LoadOnly => "Assignment by load only", "Asignación solo por carga";
    SunflowS => "Sunflow-S: one coflow at a time", "Sunflow-S: un coflujo cada vez";
    BvnS => "BvN-S: all-stop matchings", "BvN-S: emparejamientos con parada total";
    Sunflow => "Sunflow", "Sunflow";
    EarliestFinish => "Earliest finish, with search", "Finalización más temprana, con búsqueda";
    Online => "Online: earliest finish", "En línea: finalización más temprana";
    OnlinePaper => "Online: the paper, planned again", "En línea: el artículo, replanificado";
    OnlineSebf => "Online: Varys's order", "En línea: el orden de Varys";
    OnlineBssi => "Online: Sincronia's order", "En línea: el orden de Sincronia";
    OnlineAalo => "Online, with no sizes: Aalo's queues", "En línea y sin tamaños: las colas de Aalo";
});

names!(Knowledge {
    Offline => "Offline: it knows every coflow in advance, later arrivals too", "Fuera de línea: conoce todos los coflujos de antemano, también los que aún no han llegado";
    Online => "Online: it knows each coflow only from its release", "En línea: conoce cada coflujo solo desde su llegada";
    NonClairvoyant => "Non-clairvoyant: it knows each coflow from its release, and no size", "No clarividente: conoce cada coflujo desde su llegada, y ningún tamaño";
});

names!(Order {
    Lp => "Linear program", "Programa lineal";
    Wspt => "Weighted shortest first (WSPT)", "Más corto ponderado primero (WSPT)";
    Sebf => "Smallest bottleneck first (SEBF)", "Menor cuello de botella primero (SEBF)";
    Fifo => "By release (FIFO)", "Por llegada (FIFO)";
    Bssi => "Primal-dual (Sincronia)", "Primal-dual (Sincronia)";
});

names!(Assign {
    Prefix => "Load and reconfigurations", "Carga y reconfiguraciones";
    LoadOnly => "Load only", "Solo carga";
});

names!(Dispatch {
    Greedy => "Greedy", "Voraz";
    OneByOne => "One coflow at a time", "Un coflujo cada vez";
    Reserve => "Reserve ports", "Reserva de puertos";
    Sunflow => "Sunflow: reserve and cut", "Sunflow: reservar y cortar";
    Bvn => "Birkhoff–von Neumann", "Birkhoff–von Neumann";
});

names!(Fabric {
    Ocs => "Optical circuit switches", "Conmutadores ópticos de circuitos";
    Eps => "Packet switches", "Conmutadores de paquetes";
});

names!(LpSolver {
    Auto => "Automatic", "Automático";
    Minilp => "Simplex (minilp)", "Símplex (minilp)";
    Saddle => "Saddle point", "Punto de silla";
});

names!(BoundRule {
    Auto => "Automatic", "Automática";
    Full => "With the LP", "Con el PL";
    Quick => "Quick, with no LP", "Rápida, sin PL";
});

names!(Weights {
    File => "From the trace", "Los de la traza";
    One => "All 1", "Todos 1";
    Random => "Random, 1 to 10", "Aleatorios, de 1 a 10";
});

names!(Release {
    File => "From the trace", "Las de la traza";
    Zero => "All at zero", "Todas en cero";
});

names!(Format {
    Benchmark => "coflow-benchmark", "coflow-benchmark";
    Sunflow => "Sunflow", "Sunflow";
    Sincronia => "Sincronia", "Sincronia";
    CoflowLib => "CoflowLib", "CoflowLib";
    Table => "CSV or TSV table", "tabla CSV o TSV";
    Matrix => "Demand matrix", "Matriz de demanda";
    Hpcc => "HPCC flow list", "Lista de flujos de HPCC";
    Htsim => "htsim connections", "Conexiones de htsim";
});

names!(Column {
    Coflow => "Coflow", "Coflujo";
    Src => "Source", "Origen";
    Dst => "Destination", "Destino";
    Size => "Size", "Tamaño";
    Weight => "Weight", "Peso";
    Release => "Release", "Llegada";
    Skipped => "Not used", "No se usa";
});

names!(Grouping {
    Start => "Flows that start together", "Flujos que empiezan a la vez";
    All => "All the flows", "Todos los flujos";
    Flow => "Each flow alone", "Cada flujo por separado";
    Dst => "Flows to one destination", "Flujos con un mismo destino";
});

names!(SizeUnit {
    B => "bytes", "bytes";
    Kb => "KB", "KB";
    Mb => "MB", "MB";
    Gb => "GB", "GB";
    Tb => "TB", "TB";
    Kib => "KiB", "KiB";
    Mib => "MiB", "MiB";
    Gib => "GiB", "GiB";
});

names!(TimeUnit {
    Ps => "picoseconds", "picosegundos";
    Ns => "nanoseconds", "nanosegundos";
    Us => "microseconds", "microsegundos";
    Ms => "milliseconds", "milisegundos";
    S => "seconds", "segundos";
    Min => "minutes", "minutos";
    H => "hours", "horas";
});

names!(Sample {
    ThreeCoflows => "Three coflows", "Tres coflujos";
    Classroom => "Classroom", "Aula";
    Cluster => "Cluster", "Clúster";
    Datacenter => "Data centre", "Centro de datos";
});

names!(Stage {
    Reading => "Reading", "Leyendo";
    Ordering => "Ordering the coflows", "Ordenando los coflujos";
    Minilp => "Solving the LP exactly", "Resolviendo el PL de forma exacta";
    Saddle => "Solving the LP", "Resolviendo el PL";
    Assigning => "Assigning flows to cores", "Asignando flujos a núcleos";
    Dispatching => "Scheduling circuits", "Planificando circuitos";
    Searching => "Searching for a better schedule", "Buscando una planificación mejor";
    Verifying => "Verifying", "Verificando";
    Bounding => "Finding the lower bound", "Calculando la cota inferior";
    Accounting => "Finding where the time went", "Calculando en qué se fue el tiempo";
    Indexing => "Preparing the chart", "Preparando el diagrama";
});

// With the article, and masculine in Spanish, so that one sentence fits them all.
names!(Field {
    Coflow => "the coflow", "el coflujo";
    Ingress => "the ingress port", "el puerto de entrada";
    Egress => "the egress port", "el puerto de salida";
    Size => "the size", "el tamaño";
    Weight => "the weight", "el peso";
    Release => "the release time", "el instante de llegada";
    Deadline => "the deadline", "el plazo";
    Capacity => "the capacity", "el valor de capacidad";
    Mappers => "the number of senders", "el número de emisores";
    Reducers => "the number of receivers", "el número de receptores";
    Flows => "the number of flows", "el número de flujos";
    Coflows => "the number of coflows", "el número de coflujos";
    Ports => "the number of ports", "el número de puertos";
    Core => "the core", "el núcleo";
    Start => "the start", "el inicio";
    End => "the end", "el final";
});
