# frozen_string_literal: true

require_relative 'attacks'
require_relative 'board'
require_relative 'castling'
require_relative 'digits'
require_relative 'errors'
require_relative 'geometry'
require_relative 'pieces'

module Chess
  # Reading and writing Forsyth-Edwards Notation.
  module Fen
    START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
    COUNTERS = (0..999_999_999)
    TURNS = %w[w b].freeze

    # The first field: where the men stand.
    module Placement
      MAX_MEN = 16
      PIECES = COLOURS.product([*PAWN..KING]).to_h do |colour, kind|
        piece = Pieces.make(colour, kind)
        [Pieces.letter(piece), piece]
      end.freeze

      def self.parse(field)
        ranks = field.split('/', -1)
        raise InputError, 'the board must have eight ranks' unless ranks.size == 8

        squares = ranks.reverse.flat_map { |rank| parse_rank(rank) }
        COLOURS.each { |colour| check_men(squares, colour) }
        squares
      end

      def self.dump(squares)
        letters = squares.map { |piece| piece == EMPTY ? '1' : Pieces.letter(piece) }
        letters.each_slice(8).map(&:join).reverse.join('/').gsub(/1+/) { |run| run.size.to_s }
      end

      def self.parse_rank(rank)
        if rank.match?(/[^pnbrqkPNBRQK1-8]/)
          raise InputError, 'a rank holds only the letters of pieces and the digits 1 to 8'
        end
        raise InputError, 'a rank has two digits in a row' if rank.match?(/\d\d/)

        pieces = rank.chars.flat_map { |letter| PIECES[letter] || Array.new(letter.to_i, EMPTY) }
        raise InputError, 'each rank must have eight squares' unless pieces.size == 8

        pieces
      end

      def self.check_men(squares, colour)
        kings = squares.count(Pieces.make(colour, KING))
        men = squares.count { |piece| Pieces.owned_by?(piece, colour) }
        back_ranks = squares.first(8) + squares.last(8)
        raise InputError, 'each side must have one king' unless kings == 1
        raise InputError, "a side has more than #{MAX_MEN} men" if men > MAX_MEN
        return unless back_ranks.include?(Pieces.make(colour, PAWN))

        raise InputError, 'a pawn stands on rank 1 or 8'
      end

      private_class_method :parse_rank, :check_men
    end

    # Returns the position, or raises InputError.
    def self.parse(text)
      placement, turn, castling, en_passant, clock, number = fields(text)
      board = Board.new(Placement.parse(placement), parse_turn(turn))
      board.castling = parse_castling(castling, board)
      board.en_passant = parse_en_passant(en_passant, board)
      board.halfmove_clock, board.fullmove_number = parse_counters(clock, number)
      check_waiting_king(board)
      board
    end

    # Returns all six fields.
    def self.dump(board)
      castling = Castling.allowed_by(board.castling).map(&:letter).join
      [
        Placement.dump(board.squares), TURNS[board.turn], castling.empty? ? '-' : castling,
        board.en_passant ? Geometry::SQUARE_NAMES[board.en_passant] : '-',
        board.halfmove_clock, board.fullmove_number
      ].join(' ')
    end

    def self.fields(text)
      fields = text.split(/ /).reject(&:empty?)
      fields.push('0', '1') if fields.size == 4
      raise InputError, 'a FEN has six fields, or four without its counters' if fields.size != 6

      [fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]]
    end

    def self.parse_turn(field)
      TURNS.index(field) or raise InputError, 'the side to move must be w or b'
    end

    def self.parse_castling(field, board)
      return 0 if field == '-'

      claimed = Castling::CASTLES.select { |castle| field.include?(castle.letter) }
      unless claimed.size == field.size
        raise InputError, 'castling rights must be - or letters of KQkq, each at most once'
      end

      claimed.select { |castle| at_home?(castle, board) }.sum(&:right)
    end

    def self.at_home?(castle, board)
      board.holds?(castle.king_from, castle.colour, KING) &&
        board.holds?(castle.rook_from, castle.colour, ROOK)
    end

    def self.parse_en_passant(field, board)
      return if field == '-'

      square = Geometry::SQUARE_NAMES.index(field)
      raise InputError, 'the en passant field must be - or a square' unless square

      square if left_by_double_push?(square, board)
    end

    def self.left_by_double_push?(square, board)
      pusher = board.turn ^ 1
      forward = Geometry::FORWARD[pusher]
      Geometry.relative_rank(pusher, square) == 2 && board.holds?(square + forward, pusher, PAWN) &&
        board.empty?(square) && board.empty?(square - forward)
    end

    def self.parse_counters(clock, number)
      [
        Digits.parse(clock, 'the halfmove clock', COUNTERS),
        Digits.parse(number, 'the move number', COUNTERS)
      ]
    end

    def self.check_waiting_king(board)
      return unless Attacks.in_check?(board, board.turn ^ 1)

      raise InputError, 'the side that is not to move is in check'
    end

    private_class_method :fields, :parse_turn, :parse_castling, :at_home?, :parse_en_passant,
                         :left_by_double_push?, :parse_counters, :check_waiting_king
  end
end
